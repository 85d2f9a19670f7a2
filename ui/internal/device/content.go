package device

import (
	"net/url"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
)

// contentScheme begins the address of each file that Android's picker gives.
const contentScheme = "content"

// acceptEveryContentAddress replaces Fyne's parser for Android's addresses. That one refuses a provider with
// an underscore in its name, as Dropbox has, and Fyne's picker then panics before it calls us. This must come
// after the driver has registered its repository. Other systems have none, and there it does nothing.
func acceptEveryContentAddress() {
	registered, err := repository.ForScheme(contentScheme)
	if err != nil {
		return
	}
	files, ok := registered.(repository.WritableRepository)
	if ok {
		repository.Register(contentScheme, contentRepository{files})
	}
}

// contentRepository reads and writes through Fyne's repository, which needs only the text of an address.
type contentRepository struct{ repository.WritableRepository }

// ParseURI implements [repository.CustomURIRepository]. It never fails, since Fyne's picker ignores the error.
func (contentRepository) ParseURI(text string) (fyne.URI, error) {
	_, rest, _ := strings.Cut(text, "://")
	provider, escapedPath, _ := strings.Cut(rest, "/")
	path, err := url.PathUnescape(escapedPath)
	if err != nil {
		path = escapedPath
	}
	return contentURI{URI: storage.NewFileURI("/" + path), provider: provider, text: text}, nil
}

// contentURI keeps an address to the letter, because Android grants access to exactly that address.
type contentURI struct {
	fyne.URI // This gives the path, and the name and extension in it.
	provider string
	text     string
}

func (contentURI) Scheme() string      { return contentScheme }
func (u contentURI) Authority() string { return u.provider }
func (u contentURI) String() string    { return u.text }
