# A hook's script can lie anywhere, so each of these runs on every commit.
- id: canarygate-scan
  name: canarygate scan
  description: Finds coding-agent hooks that can never block, by reading alone
  entry: canarygate scan
  language: node
  pass_filenames: false
  always_run: true

- id: canarygate-run
  name: canarygate run
  description: Executes the repository's coding-agent hooks in isolation, and proves that they block
  entry: canarygate run
  language: node
  pass_filenames: false
  always_run: true

- id: canarygate-diff
  name: canarygate guard diff
  description: Finds the secrets that a commit adds, and the tests that it weakens
  entry: canarygate guard diff --staged
  language: node
  pass_filenames: false
  always_run: true
