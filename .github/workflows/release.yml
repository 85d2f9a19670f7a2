# Runs the checks at each push and pull request. After them it builds all five platforms for main, and for a tag also
# publishes a release.
# The signing secrets are optional: docs/releasing.md says what is built without them.
name: release
on:
  push:
    branches: ["**"]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
concurrency: # A newer push to main makes the build of the last one needless.
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: .ci/run

  package:
    if: github.ref_type == 'tag' || github.ref == 'refs/heads/main'
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program that is linked against an old C library runs in most places.
          - {platform: linux, runner: ubuntu-latest, container: "ubuntu:22.04"}
          - {platform: windows, runner: ubuntu-latest}
          - {platform: android, runner: ubuntu-latest}
          - {platform: macos, runner: macos-latest}
          - {platform: ios, runner: macos-26}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      SIGNS_ANDROID: ${{ matrix.platform == 'android' && secrets.ANDROID_KEYSTORE_BASE64 != '' }}
      SIGNS_APPLE: ${{ startsWith(matrix.runner, 'macos') && secrets.APPLE_CERTIFICATES_BASE64 != '' }}
      SKIPS_IOS: ${{ matrix.platform == 'ios' && secrets.IOS_PROFILE_BASE64 == '' }}
    steps:
      - name: Give the container the tools that a runner has
        if: matrix.container
        run: |
          apt-get update -qq
          export DEBIAN_FRONTEND=noninteractive
          apt-get install -y -qq --no-install-recommends ca-certificates git make gcc libc6-dev
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Let Go ask git about a checkout that another user owns
        if: matrix.container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - name: The tag is the version in FyneApp.toml
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "$(echo v@VERSION@ | scripts/stamp)"

      - name: Pin Xcode 26, since Fyne has no scene life cycle
        if: matrix.platform == 'ios'
        run: |
          xcode=$(printf '%s\n' /Applications/Xcode_26*.app | grep -vi beta | sort -V | tail -n 1)
          test -d "$xcode"
          echo "DEVELOPER_DIR=$xcode/Contents/Developer" >> "$GITHUB_ENV"
      - name: Install the SDK that scripts/package asks for, and NDK r29, since the sound library fails with r30
        if: matrix.platform == 'android'
        env:
          NDK: 29.0.14206865
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK" "build-tools;36.0.0" "platforms;android-36"
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK" >> "$GITHUB_ENV"
      - name: Set up Android signing
        if: env.SIGNS_ANDROID == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          cd "$RUNNER_TEMP"
          echo "$KEYSTORE" | base64 --decode > release.keystore
          curl -fsSL -o bundletool.jar https://github.com/google/bundletool/releases/download/1.18.1/bundletool-all-1.18.1.jar
          printf '#!/bin/sh\nexec java -jar "%s/bundletool.jar" "$@"\n' "$PWD" > bundletool
          chmod +x bundletool
          echo "$PWD" >> "$GITHUB_PATH"
          echo "ANDROID_KEYSTORE=$PWD/release.keystore" >> "$GITHUB_ENV"
      - name: Set up Apple signing
        if: env.SIGNS_APPLE == 'true'
        env:
          CERTIFICATES: ${{ secrets.APPLE_CERTIFICATES_BASE64 }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATES_PASSWORD }}
          PROFILE: ${{ secrets.IOS_PROFILE_BASE64 }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          echo "$CERTIFICATES" | base64 --decode > "$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -A -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          echo "$PROFILE" | base64 --decode > "$profiles/diplomat.mobileprovision"

      - name: Package
        if: env.SKIPS_IOS != 'true'
        env:
          ANDROID_KEY_NAME: ${{ secrets.ANDROID_KEY_NAME }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
          IOS_IDENTITY: ${{ secrets.IOS_IDENTITY }}
          IOS_PROFILE: ${{ secrets.IOS_PROFILE }}
        run: |
          if [ ${{ matrix.platform }} = windows ]; then scripts/need-packages gcc-mingw-w64-x86-64; fi
          make ${{ matrix.platform }}
          rm -f dist/*-debug.apk # Anyone who can see the run can download its artifacts.
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag' && hashFiles('dist/*') != ''
        with:
          name: diplomat-${{ matrix.platform }}
          path: dist/

      - name: Compile for iOS, which cannot be packaged unsigned
        if: env.SKIPS_IOS == 'true'
        run: |
          flags="-isysroot $(xcrun --sdk iphoneos --show-sdk-path) -arch arm64 -miphoneos-version-min=13.0"
          CGO_ENABLED=1 GOOS=ios GOARCH=arm64 CC="$(xcrun --sdk iphoneos --find clang)" \
            CGO_CFLAGS="$flags" CGO_LDFLAGS="$flags" go build -o "$RUNNER_TEMP/diplomat" .

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write # no other job may, and this one builds nothing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: scripts/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
