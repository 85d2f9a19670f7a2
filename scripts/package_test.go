//go:build linux

// These tests follow the scripts' logic with stand-ins for the platforms' tools. They build no package.
package scripts_test

import (
	"encoding/xml"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/scripts/internal/shipped"
)

// project is a skeleton of the repository, with the real scripts.
type project struct {
	t    *testing.T
	root string
	env  []string
}

func newProject(t *testing.T, env ...string) *project {
	for _, script := range []string{"package", "publish", "stamp", "testdata/stand-in"} {
		require.FileExists(t, script) // this also tells Go's test cache that the result depends on it
	}
	p := &project{t: t, root: t.TempDir()}
	source, err := filepath.Abs("..")
	require.NoError(t, err)
	p.env = append(os.Environ(), "SOURCE="+source)
	p.must(`mkdir bin solitaire ui resources ndk && touch go.mod go.sum main.go calls
		cp -R "$SOURCE/scripts" "$SOURCE/AndroidManifest.xml" . &&
			cp -R "$SOURCE/resources/linux" "$SOURCE/resources/notices.txt" resources
		sed 's/Version = .*/Version = "1.2.3"/' "$SOURCE/FyneApp.toml" >FyneApp.toml
		for file in build-tools/30.0.3/aapt2 build-tools/36.0.0/aapt2 \
			platforms/android-36/android.jar platforms/android-37/android.jar; do
			install -D /dev/null $file
		done
		echo 'Pkg.Revision = 29.0.1' >ndk/source.properties
		for tool in go fyne gh dpkg dpkg-deb dpkg-shlibdeps desktop-file-validate appstreamcli x86_64-w64-mingw32-gcc \
			xcode-select xcodebuild xcrun lipo plutil codesign ditto bundletool unzip; do
			ln -s ../scripts/testdata/stand-in bin/$tool
		done`)
	p.env = append([]string{
		"PATH=" + p.root + "/bin:" + os.Getenv("PATH"), "FYNE=fyne", "CALLS=" + p.root + "/calls",
		"ANDROID_HOME=" + p.root, "ANDROID_NDK_HOME=" + p.root + "/ndk", "XCODE=26.4",
	}, env...)
	return p
}

func (p *project) run(script string) (string, error) {
	shell := exec.Command("sh", "-ec", script)
	shell.Dir, shell.Env = p.root, p.env
	out, err := shell.CombinedOutput()
	return string(out), err
}

func (p *project) must(script string) string {
	p.t.Helper()
	out, err := p.run(script)
	require.NoError(p.t, err, out)
	return out
}

// calls runs a script, and requires these patterns in what the tools heard, in this order.
func (p *project) calls(script string, patterns ...string) string {
	p.t.Helper()
	p.must(script)
	calls := p.must("cat calls")
	require.Regexp(p.t, "(?s)"+strings.Join(patterns, ".*"), calls)
	return calls
}

func TestLinuxAndWindowsCarryTheNotices(t *testing.T) {
	p := newProject(t)
	p.calls("scripts/package linux; scripts/package windows", "dpkg-deb", "deb/usr/share/doc/diplomat/copyright")
	packed := strings.Fields(p.must("tar -tf dist/*.tar.xz"))
	require.Subset(t, packed, []string{"diplomat/Makefile", "diplomat/notices.txt"})
	p.must("cmp resources/notices.txt dist/diplomat-1.2.3-notices.txt")
}

func TestTheDebRecommendsAVoiceAndTheSystemsDialogs(t *testing.T) {
	newProject(t).calls("scripts/package linux",
		"dpkg-deb", "\nRecommends: speech-dispatcher, speech-dispatcher-espeak-ng, zenity\n")
}

func TestMacOSAsksForGosOldestAndIsSignedLast(t *testing.T) {
	const flags = " -O2 -mmacosx-version-min=12.0 -mmacosx-version-min=12.0"
	newProject(t).calls("scripts/package macos",
		"arm64"+flags, "amd64"+flags, "LSMinimumSystemVersion -string 12.0",
		"codesign", "Resources/notices.txt", "ditto")
	module, err := os.ReadFile("../go.mod")
	require.NoError(t, err)
	require.Contains(t, string(module), "\ngo 1.26", "a newer Go needs a newer macOS")
}

func TestAndroidShipsOnlyWhatIsTypeChecked(t *testing.T) {
	var checked []string
	for _, target := range shipped.Targets {
		if strings.HasPrefix(string(target), "android/") {
			checked = append(checked, string(target))
		}
	}
	p := newProject(t)
	p.calls("scripts/package android", "package --target "+strings.Join(checked, ",")+" --release",
		"assets/notices.txt")
	require.Equal(t, "diplomat-1.2.3-android-debug.apk\n", p.must("ls dist"))
}

func TestTheFyneToolSeesOneVersionOfEachPartOfTheSDK(t *testing.T) {
	newProject(t).calls("scripts/package android", "\n  build-tools/36.0.0/aapt2 platforms/android-36/android.jar\n")
}

func TestTheAndroidManifestGoesThroughAapt2AndAsksForNothing(t *testing.T) {
	p := newProject(t)
	p.calls("scripts/package android", `icon -android \.`, "fyne package")
	manifest := p.must("scripts/stamp <AndroidManifest.xml")
	require.NoError(t, xml.Unmarshal([]byte(manifest), new(struct{})))
	require.Contains(t, manifest, `android:icon="@mipmap/ic_launcher"`)
	require.Contains(t, manifest, `android:theme="@android:style/Theme.NoTitleBar.Fullscreen"`)
	require.Contains(t, manifest, `android:enableOnBackInvokedCallback="false"`)
	require.Contains(t, manifest, `android:allowBackup="true"`)
	require.Contains(t, manifest, `android:hasFragileUserData="true"`)
	require.NotRegexp(t, "uses-permission|screenOrientation", manifest)
}

// The workflow installs exactly the Go that go.mod names.
func TestGoIsNewEnoughForOlderAndroidTablets(t *testing.T) {
	module, err := os.ReadFile("../go.mod")
	require.NoError(t, err)
	named := regexp.MustCompile(`(?m)^go (\S+)$`).FindSubmatch(module)
	require.NotNil(t, named)
	require.GreaterOrEqual(t, version.Compare("go"+string(named[1]), "go1.26.3"), 0,
		"32-bit Android 8 to 10 kills an older Go's programs at launch")
}

func TestAKeystoreGivesASignedAPK(t *testing.T) {
	for given, used := range map[string]string{"": "of store", "of key": "of key"} {
		p := newProject(t, "ANDROID_KEYSTORE=/keys", "ANDROID_KEY_NAME=game",
			"ANDROID_KEYSTORE_PASSWORD=of store", "ANDROID_KEY_PASSWORD="+given)
		calls := p.calls("scripts/package android", "--keystore-pass of store\n  asked: "+used+"\n",
			"build-apks --mode=universal",
			"--ks=/keys --ks-key-alias=game --ks-pass=pass:of store --key-pass=pass:"+used+"\n")
		require.NotContains(t, calls, "--key-pass ", "the Fyne tool takes it for the store's")
		p.must("test -f dist/diplomat-1.2.3-android.apk; test -f dist/diplomat-1.2.3-android.aab")
	}
}

func TestIOSGetsIPadIconsBeforeItIsSigned(t *testing.T) {
	calls := newProject(t, "IOS_IDENTITY=me", "IOS_PROFILE=game").calls("scripts/package ios",
		"fyne release --target ios", "icon -ios", "actool", "--target-device ipad",
		"codesign .*entitlements --sign me", "Diplomat.app/notices.txt", "ios.ipa")
	require.NotContains(t, calls, "AppIcon60x60", "the tool's own icons are gone")
}

func TestWhatCannotWorkIsRefusedBeforeAnyBuild(t *testing.T) {
	for script, reason := range map[string]string{
		"XCODE=27.0 scripts/package ios": "scene life cycle",
		"XCODE= scripts/package ios":     "Install Xcode 26",
		"scripts/package ios":            "IOS_IDENTITY",
		"echo 'Pkg.Revision = 30.0.1' >ndk/source.properties; scripts/package android": "does not compile with r30",
		"rm -r platforms/android-36; scripts/package android":                          "platforms;android-36",
		"ANDROID_KEYSTORE=/keys scripts/package android":                               "ANDROID_KEY_NAME",
	} {
		p := newProject(t)
		out, err := p.run(script)
		require.Error(t, err, script)
		require.Contains(t, out, reason)
		require.NotContains(t, p.must("cat calls"), "fyne")
	}
}

func TestAReleaseHasChecksumsAndNeverTheDebugAPK(t *testing.T) {
	const built = "mkdir dist; cd dist; touch diplomat_1.2.3_amd64.deb diplomat-1.2.3-android-debug.apk"
	p := newProject(t)
	p.must(built)
	p.calls("scripts/publish v1.2.3", "gh release create v1.2.3 --verify-tag", "has no Android package",
		`it\. diplomat_1.2.3_amd64.deb SHA256SUMS\n`)
	require.Equal(t, "diplomat_1.2.3_amd64.deb: OK\n", p.must("cd dist; sha256sum -c SHA256SUMS"))

	p = newProject(t)
	p.must(built + " diplomat-1.2.3-android.apk")
	calls := p.calls("scripts/publish v1.2.3", `it\. diplomat-1.2.3-android.apk diplomat_1.2.3_amd64.deb SHA256SUMS\n`)
	require.NotContains(t, calls, "no Android package")
}
