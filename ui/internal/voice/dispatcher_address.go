package voice

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// spawnTime is how long a speech-dispatcher that has just been started may take to listen.
const spawnTime = 8 * time.Second

// An address is where speech-dispatcher listens, in the terms of net.Dial.
type address struct {
	network string
	place   string
}

// parseAddress reads a value of SPEECHD_ADDRESS: "unix_socket[:path]", "inet_socket[:host[:port]]" or nothing.
func parseAddress(value string) (address, error) {
	method, rest, _ := strings.Cut(value, ":")
	switch {
	case method == "inet_socket":
		host, port, _ := strings.Cut(rest, ":")
		return address{"tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), cmp.Or(port, "6560"))}, nil
	case method == "unix_socket" && rest != "":
		return address{"unix", rest}, nil
	case method == "unix_socket" || value == "":
		return defaultAddress()
	default:
		return address{}, fmt.Errorf("SPEECHD_ADDRESS is %q, but must begin with unix_socket or inet_socket", value)
	}
}

func defaultAddress() (address, error) {
	folder := os.Getenv("XDG_RUNTIME_DIR")
	if folder == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return address{}, err
		}
		folder = cache
	}
	return address{"unix", filepath.Join(folder, "speech-dispatcher", "speechd.sock")}, nil
}

func (a address) dial() (net.Conn, error) {
	return net.DialTimeout(a.network, a.place, replyTime)
}

// dialDispatcher starts speech-dispatcher if need be, as its clients are expected to. Someone who gives an address
// runs the server themselves, so none is started then.
func dialDispatcher() (net.Conn, error) {
	given := os.Getenv("SPEECHD_ADDRESS")
	server, err := parseAddress(given)
	if err != nil {
		return nil, err
	}
	connection, err := server.dial()
	if err == nil || given != "" {
		return connection, err
	}
	return spawnAndDial(server)
}

func spawnAndDial(server address) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(context.Background(), spawnTime)
	defer cancel()
	spawnErr := exec.CommandContext(ctx, "speech-dispatcher", "--spawn").Run()
	for {
		// Spawning also fails when another program has just started the server, so one attempt is made even then.
		connection, err := server.dial()
		if err == nil || ended(ctx) {
			return connection, err
		}
		if spawnErr != nil {
			return nil, fmt.Errorf("starting speech-dispatcher: %w", spawnErr)
		}
		time.Sleep(50 * time.Millisecond)
	}
}
