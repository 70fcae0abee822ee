name: Release one cell

# A workflow of its own, so that each cell goes on to its GPU job whatever happens to the others.
on:
  workflow_call:
    inputs:
      cell:
        type: string
        required: true

permissions: {}

env:
  CELL: ${{ inputs.cell }}
  REGISTRY: ${{ vars.TFCERT_REGISTRY }}
  IDENTITY: ${{ github.server_url }}/${{ github.repository }}/.github/workflows/release-cell.yml@${{ github.ref }}
  ISSUER: https://token.actions.githubusercontent.com

jobs:
  simulated:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
      id-token: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/free-disk
      - uses: ./.github/actions/setup
        with:
          token: ${{ github.token }}
      - run: tfcert certify --cell="$CELL" --level=simulated
      - run: tfcert publish --cell="$CELL" --registry="$REGISTRY" --level=simulated --keyless

  # The GPU machine can only read the registry. Its certificate goes to `promote` as an artifact.
  gpu:
    needs: simulated
    if: vars.TFCERT_GPU_RUNNER != '' && github.ref == 'refs/heads/main' && contains(fromJSON('["push", "workflow_dispatch"]'), github.event_name)
    runs-on: ${{ vars.TFCERT_GPU_RUNNER }}
    # Above what tfcert allows eight GPUs whose driver compiles PTX, so that tfcert gives the reason for a stop.
    timeout-minutes: 240
    permissions:
      contents: read
      packages: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          token: ${{ github.token }}
      # One command verifies the signature and pulls that digest, so a tag that moves meanwhile changes nothing.
      - run: tfcert certify --cell="$CELL" --registry="$REGISTRY" --identity="$IDENTITY" --issuer="$ISSUER" --level=gpu --out=certificates --drop
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: certificates-${{ inputs.cell }}
          path: certificates
          overwrite: true

  promote:
    needs: gpu
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      packages: write
      id-token: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          token: ${{ github.token }}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: certificates-${{ inputs.cell }}
          path: certificates
      - run: tfcert publish --cell="$CELL" --registry="$REGISTRY" --certificates=certificates --keyless
      - run: tfcert verify --image="$REGISTRY:$CELL" --identity="$IDENTITY" --issuer="$ISSUER"
