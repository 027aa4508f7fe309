name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        # On Linux the job runs in a manylinux container. What is linked there needs only
        # glibc 2.28, whatever the runner has.
        include:
          - system: ubuntu-24.04
            container: quay.io/pypa/manylinux_2_28_x86_64
          - system: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
          - system: macos-26
            oldest_macos: "11.0"
          - system: macos-26-intel
            oldest_macos: "10.12"
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Set up Rust and Python in the container
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.12"
      - name: Build the command and the wheel
        env:
          # With this, maturin fails if the wheel needs a later glibc.
          COMPATIBILITY: ${{ matrix.container && 'manylinux_2_28' }}
          MACOSX_DEPLOYMENT_TARGET: ${{ matrix.oldest_macos }}
        run: |
          rustup toolchain install stable --profile minimal && rustup default stable
          cargo build --release --locked
          python -m pip install 'maturin>=1.9.4,<2'
          maturin build --release --locked --manifest-path python/Cargo.toml --out dist \
            ${COMPATIBILITY:+--compatibility "$COMPATIBILITY"}
      - name: Try both outside the checkout
        run: |
          python -m pip install dist/*.whl
          cp target/release/geoint examples/solid/pyramid.lean "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          test "v$(./geoint --version | cut -d ' ' -f 2)" = "$GITHUB_REF_NAME"
          ./geoint check pyramid.lean
          python -c 'import geoint; assert geoint.check(open("pyramid.lean").read())[0]["verdict"] == "proved"'
      - name: Pack the command
        run: |
          name=geoint-$GITHUB_REF_NAME-$(rustc --print host-tuple)
          mkdir "$name"
          cp target/release/geoint LICENSE README.md "$name"
          for shell in bash zsh fish; do "$name/geoint" completions $shell >"$name/geoint.$shell"; done
          tar -czf "dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- *
