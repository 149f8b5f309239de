# Tests every change. A tag such as v2.0.0 also builds and tries each installer, and drafts a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025, installer: exe }
          - { name: mac-apple-silicon, runner: macos-15, installer: dmg }
          - { name: mac-intel, runner: macos-15-intel, installer: dmg }
          # A .deb needs a C library as new as its builder's, so it is built on an older system than the runner's.
          - { name: linux, runner: ubuntu-24.04, container: "debian:12", installer: deb }
    env:
      DEBIAN_FRONTEND: noninteractive
      DEBFULLNAME: ${{ github.repository_owner }}
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - name: Install Debian's Python
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 python-is-python3
          echo LANG=C.UTF-8 >> "$GITHUB_ENV"
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c 'import guardian; print(guardian.__version__, end="")')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but this is Guardian $version."
            exit 1
          fi
      - name: Test
        run: python packaging/launch.py --test

      - name: Install NSIS
        if: github.ref_type == 'tag' && runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the installer
        if: github.ref_type == 'tag'
        run: python packaging/launch.py --bundle
      - name: Install it, and start what it installed
        if: github.ref_type == 'tag'
        run: python packaging/try_installer.py dist/*.${{ matrix.installer }}
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.name }}
          path: dist/*.${{ matrix.installer }}
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: installers
          merge-multiple: true
      - name: Draft the release, with checksums
        working-directory: installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum guardian* > SHA256SUMS
          files="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME"
          gh release create "$GITHUB_REF_NAME" guardian* SHA256SUMS --draft --verify-tag \
            --title "Guardian ${GITHUB_REF_NAME#v}" \
            --notes "[What has changed]($files/CHANGELOG.md), and [how to install it]($files/docs/install.md)."
