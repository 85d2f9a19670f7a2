BUILD_PACKAGES = gcc libc6-dev pkg-config libgl-dev libegl-dev libxcursor-dev libxrandr-dev libxinerama-dev \
	libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev libasound2-dev libgl1-mesa-dri
TEST_PACKAGES = libgles-dev xvfb xdotool x11-xkb-utils openbox wmctrl sway

# Tools are built apart, so that they stay out of the app's module graph.
TOOLS = .tools
LINT_VERSION = v2.15.0
LINT = $(TOOLS)/lint-$(LINT_VERSION)/golangci-lint
ACTIONLINT_VERSION = v1.7.12
ACTIONLINT = $(TOOLS)/actionlint-$(ACTIONLINT_VERSION)/actionlint
DEADCODE_VERSION = v0.54.0
DEADCODE = $(TOOLS)/deadcode-$(DEADCODE_VERSION)/deadcode
FYNE_VERSION = v1.7.4
FYNE = $(TOOLS)/fyne-$(FYNE_VERSION)/fyne

PLATFORMS = linux windows macos android ios

.PHONY: run test race soak lint check-platforms check-notices bench
.PHONY: $(PLATFORMS) linux-packages build-packages test-packages

run: build-packages
	go run . $(ARGS)

# Go does not know that the real-window tests build the app, so it must not reuse their earlier results.
test: test-packages
	go test -count=1 -tags window ./...

# Most tests of the UI do their background work on the test's own goroutine, where there is no race to find. This runs
# those that do not, and the packages that start goroutines themselves. The ci tag leaves out OpenGL, which takes
# minutes to build for the race detector.
RACE = go test -race -tags ci

race:
	$(RACE) -count=1 -run InMidWork ./ui
	$(RACE) -short ./solitaire/store ./ui/internal/device/... ./ui/internal/sound

# A soak is the same tests with many more repeats: whole hinted games, every lesson, every size, a long monkey.
soak: export DIPLOMAT_SOAK = 1
soak: test-packages
	go test -count=1 -timeout 2h -tags window ./...
	$(RACE) -count=1 -timeout 2h ./ui/... ./solitaire/store

lint: test-packages $(LINT) $(DEADCODE)
	@unformatted=$$(gofmt -l *.go resources scripts solitaire ui); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags window,probe ./...
	$(LINT) run
	@dead=$$($(DEADCODE) -tags probe ./...) && ! echo "$$dead" | grep -vE '^$$|[a-z]test/' # The helpers of tests are exempt.

check-platforms: test-packages check-notices $(ACTIONLINT)
	go run ./scripts/typecheck
	go build -tags mobile -o /dev/null .
	$(ACTIONLINT) .github/workflows/release.yml

check-notices:
	@go run ./scripts/notices | diff resources/notices.txt - || { echo "resources/notices.txt is stale: run go generate ./resources"; exit 1; }

$(PLATFORMS): check-notices $(FYNE)
	@FYNE="$(CURDIR)/$(FYNE)" scripts/package $@

linux: linux-packages

linux-packages:
	@scripts/need-packages $(BUILD_PACKAGES) dpkg-dev xz-utils desktop-file-utils appstream

bench: test-packages
	go test -p 1 -run '^$$' -bench . ./...
	go test -tags window -run '^$$' -bench Launch -benchtime 11x ./ui/windowtest
	go test -timeout 1h -tags window -run '^$$' -bench 'Games|Monkey' -benchtime 2x ./ui/windowtest
	go test -timeout 1h -tags window -run '^$$' -bench Lessons -benchtime 1x ./ui/windowtest

build-packages:
	@scripts/need-packages $(BUILD_PACKAGES)

test-packages:
	@scripts/need-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(DEADCODE):
	GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/tools/cmd/deadcode@$(DEADCODE_VERSION)

$(FYNE):
	GOBIN="$(CURDIR)/$(@D)" go install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)
