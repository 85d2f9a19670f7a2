package device

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheFileTypeFollowsTheProgramUntilThePlayerUndoesIt(t *testing.T) {
	const scratch = branch(`Software\DiplomatTest`)
	remove := func(key string) { require.NoError(t, exec.Command("reg", "delete", `HKCU\`+key, "/f").Run()) }
	defer remove(string(scratch))

	require.NoError(t, scratch.claim(`C:\first.exe`))
	require.Equal(t, kind, scratch.value(endingKey))
	require.NoError(t, scratch.claim(`C:\moved.exe`))
	require.Equal(t, `"C:\moved.exe" "%1"`, scratch.value(openKey))

	remove(scratch.path("Classes"))
	require.NoError(t, scratch.claim(`C:\moved.exe`))
	require.Empty(t, scratch.value(endingKey))
	require.Empty(t, scratch.value(openKey))
}
