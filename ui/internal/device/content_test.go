package device

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
	"github.com/stretchr/testify/require"
)

// androidFiles stands in for Fyne's repository on Android, and notes which address it was asked to read.
type androidFiles struct {
	repository.WritableRepository
	asked string
}

func (*androidFiles) Destroy(string) {}

func (f *androidFiles) Reader(address fyne.URI) (fyne.URIReadCloser, error) {
	f.asked = address.String()
	return nil, storage.ErrNotExists
}

func TestEveryAddressFromAndroidsPickerReachesTheSystemUnchanged(t *testing.T) {
	const dropbox = "content://com.dropbox.product.android.dbapp.document_provider.documents/document/1a-2b"
	files := &androidFiles{}
	repository.Register(contentScheme, files)
	_, err := storage.ParseURI(dropbox)
	require.Error(t, err, "Fyne accepts the address now, so our parser can go")

	acceptEveryContentAddress()
	for _, text := range []string{
		dropbox,
		"content://com.android.externalstorage.documents/document/primary%3ADownload%2Fgame.diplomat",
		"content://10@work_profile/100%?a=b",
	} {
		address, err := storage.ParseURI(text)
		require.NoError(t, err)
		_, err = storage.Reader(address)
		require.ErrorIs(t, err, storage.ErrNotExists)
		require.Equal(t, text, files.asked)
	}
}
