name: Certify a TensorFlow GPU image
description: Runs tfcert's checks on your image or project, writes the result to the job summary, and fails if a check fails.

inputs:
  image:
    description: The image, which must be on the runner's engine. Without it, the project's image is built.
    default: ""
  project:
    description: The project's folder. Its tfcert.toml is followed, and its tfcert.lock must be current.
    default: .
  extra:
    description: The project's extras and groups to add, separated with commas.
    default: ""
  run:
    description: A shell command to run in the project's image after the checks, such as its tests.
    default: ""
  agree:
    description: "`true` allows what tfcert.toml asks for beyond the project, such as mounts and variables."
    default: "false"
  level:
    description: "`simulated` needs no GPU. `gpu` needs a runner with one, and the NVIDIA container toolkit."
    default: simulated
  gpus:
    description: The GPUs to use at level `gpu`.
    default: all

outputs:
  certificates:
    description: The folder that holds the certificate, also after a failure.
    value: ${{ steps.certify.outputs.certificates }}

runs:
  using: composite
  steps:
    # The runner's own Python serves, since setup-python has no build for many self-hosted systems.
    - name: Install tfcert
      shell: bash
      run: |
        # shellcheck source=scripts/lib/setup.sh
        source "$GITHUB_ACTION_PATH/../../../scripts/lib/setup.sh"
        ensure_environment run
    - id: certify
      name: Certify
      shell: bash
      env:
        IMAGE: ${{ inputs.image }}
        PROJECT: ${{ inputs.project }}
        EXTRA: ${{ inputs.extra }}
        COMMAND: ${{ inputs.run }}
        AGREE: ${{ inputs.agree }}
        LEVEL: ${{ inputs.level }}
        GPUS: ${{ inputs.gpus }}
      run: |
        tfcert=$GITHUB_ACTION_PATH/../../../.venv/bin/tfcert
        out=$(mktemp -d "$RUNNER_TEMP/certificates.XXXXXX")
        echo "certificates=$out" >>"$GITHUB_OUTPUT"
        if [[ -n $IMAGE && -n $COMMAND$EXTRA ]]; then
          echo "::error::The inputs run and extra are for a project. Leave out image." && exit 2
        fi
        flags=(--project="$PROJECT")
        [[ ! -e $PROJECT/tfcert.lock ]] || flags+=(--locked)
        [[ -z $EXTRA ]] || flags+=(--extra="$EXTRA")
        [[ -z $IMAGE ]] || flags=(--image="$IMAGE")
        "$tfcert" certify "${flags[@]}" --level="$LEVEL" --gpus="$GPUS" --out="$out"
        [[ -n $COMMAND ]] || exit 0
        [[ $AGREE != true ]] || flags+=(--agree)
        [[ $LEVEL == gpu ]] || GPUS=none
        [[ ! $GPUS =~ ^[0-9] ]] || GPUS=device=$GPUS # To `run`, a bare number is a count.
        "$tfcert" run "${flags[@]}" --gpus="$GPUS" -- bash -e -c "$COMMAND"
