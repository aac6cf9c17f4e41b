name: canarygate
description: Finds coding-agent hooks that can never block, and annotates the lines at fault
branding:
  icon: shield
  color: yellow

inputs:
  command:
    description: "`scan` only reads. `run` executes the repository's hooks, so keep it away from untrusted pull requests. `diff` finds secrets and weakened tests in `range`."
    default: scan
  range:
    description: For `diff`, the commits to compare. By default, what the checked-out commit changes in its first parent
    default: HEAD^1..HEAD
  working-directory:
    description: The project to audit
    default: .
  settings:
    description: Read this settings file alone
    default: ""
  host:
    description: Only these hosts, separated by commas
    default: ""
  isolation:
    description: "`auto` uses a sandbox where the runner has one. `sandbox` insists on one. `copy` runs the hooks without one."
    default: auto
  strict:
    description: "`true` fails on warnings too"
    default: "false"
  assume-trusted:
    description: "`true` treats hooks as trusted, since nobody has trusted them on a runner"
    default: "true"
  sarif-file:
    description: Also write SARIF to this path, from the working directory
    default: ""

runs:
  using: composite
  steps:
    - name: Build canarygate
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/prepare.mjs"

    # Inputs reach the script as variables, never as its source.
    - name: Audit the hooks
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_RANGE: ${{ inputs.range }}
        INPUT_SETTINGS: ${{ inputs.settings }}
        INPUT_HOST: ${{ inputs.host }}
        INPUT_ISOLATION: ${{ inputs.isolation }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_ASSUME_TRUSTED: ${{ inputs.assume-trusted }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        refuse() {
          echo "::error::canarygate: $1"
          exit 2
        }
        switch() {
          case "$2" in
            true) flags+=("--$1") ;;
            false) ;;
            *) refuse "the input '$1' must be true or false" ;;
          esac
        }

        flags=(--format=github "--output=markdown=$GITHUB_STEP_SUMMARY")
        case "$INPUT_COMMAND" in
          scan | run)
            command=("$INPUT_COMMAND" "--isolation=$INPUT_ISOLATION")
            [[ -z "$INPUT_SETTINGS" ]] || flags+=("--settings=$INPUT_SETTINGS")
            [[ -z "$INPUT_HOST" ]] || flags+=("--host=$INPUT_HOST")
            ;;
          diff)
            [[ "$INPUT_RANGE" != -* ]] || refuse "the input 'range' must name commits"
            command=(guard diff "$INPUT_RANGE")
            ;;
          *) refuse "the input 'command' must be scan, run or diff" ;;
        esac
        [[ -z "$INPUT_SARIF_FILE" ]] || flags+=("--output=sarif=$INPUT_SARIF_FILE")
        switch strict "$INPUT_STRICT"
        switch assume-trusted "$INPUT_ASSUME_TRUSTED"
        exec node "$GITHUB_ACTION_PATH/packages/cli/dist/bin.js" "${command[@]}" "${flags[@]}"
