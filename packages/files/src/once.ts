/** Works out a result once for each object, and forgets it with the object. */
export function once<Result, Of extends object>(work: (of: Of) => Result): (of: Of) => Result {
  const results = new WeakMap<Of, Result>();
  return (of) => {
    if (!results.has(of)) results.set(of, work(of));
    return results.get(of) as Result;
  };
}
