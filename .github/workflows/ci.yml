name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian packages all three browsers; Ubuntu offers two of them only as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      # Firefox refuses to run as root in a home folder that another user owns.
      - run: HOME=/root .ci/run
