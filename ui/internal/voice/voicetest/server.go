// Package voicetest is a stand-in for speech-dispatcher, which lets a test hear what a program says.
package voicetest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Server listens on a unix socket, and finishes each sentence the moment it has it. It is safe for concurrent use.
type Server struct {
	listener net.Listener
	running  sync.WaitGroup

	mutex   sync.Mutex
	clients []net.Conn
	stopped bool
	heard   []string
	cancels int
	changes []string
}

// Start starts a server, which stops when the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	// The test's own folder has the test's name in it, and a socket's path may be only about 100 bytes long.
	folder, err := os.MkdirTemp("", "voice") //nolint:usetesting
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	listener, err := net.Listen("unix", filepath.Join(folder, "speechd.sock"))
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{listener: listener}
	s.running.Go(s.accept)
	t.Cleanup(s.Stop)
	return s
}

// Address returns the value of SPEECHD_ADDRESS that leads to this server.
func (s *Server) Address() string {
	return "unix_socket:" + s.listener.Addr().String()
}

// Heard returns all the texts so far, the oldest first.
func (s *Server) Heard() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.heard)
}

// Cancels returns how often the server was told to be quiet, whether or not it was speaking.
func (s *Server) Cancels() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.cancels
}

// Changes returns each language and rate that was set, such as "LANGUAGE da". The player's own are en-GB and 50.
func (s *Server) Changes() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.changes)
}

// Stop drops every client, as a server that dies would. It may be called more than once.
func (s *Server) Stop() {
	s.listener.Close()
	s.mutex.Lock()
	s.stopped = true
	for _, client := range s.clients {
		client.Close()
	}
	s.mutex.Unlock()
	s.running.Wait()
}

func (s *Server) accept() {
	for {
		client, err := s.listener.Accept()
		if err != nil {
			return
		}
		s.mutex.Lock()
		s.clients = append(s.clients, client)
		if s.stopped {
			client.Close()
		}
		s.mutex.Unlock()
		s.running.Go(func() { s.serve(client) })
	}
}

func (s *Server) serve(client net.Conn) {
	defer client.Close()
	lines := bufio.NewScanner(client)
	for lines.Scan() {
		command := lines.Text()
		if command == "SPEAK" {
			s.receiveText(client, lines)
		} else {
			fmt.Fprint(client, s.answer(command))
		}
	}
}

func (s *Server) answer(command string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change, sets := strings.CutPrefix(command, "SET self ")
	switch {
	case sets:
		if strings.HasPrefix(change, "LANGUAGE ") || strings.HasPrefix(change, "RATE ") {
			s.changes = append(s.changes, change)
		}
		return "200 OK\r\n"
	case command == "GET LANGUAGE":
		return "251-en-GB\r\n251 OK GET RETURNED\r\n"
	case command == "GET RATE":
		return "251-50\r\n251 OK GET RETURNED\r\n"
	case command == "LIST OUTPUT_MODULES":
		return "250-stand-in\r\n250 OK MODULE LIST SENT\r\n"
	case command == "CANCEL self":
		s.cancels++
		return "213 OK CANCELED\r\n"
	default:
		return "500 ERR INVALID COMMAND\r\n"
	}
}

func (s *Server) receiveText(client io.Writer, lines *bufio.Scanner) {
	fmt.Fprint(client, "230 OK RECEIVING DATA\r\n")
	var text []string
	for lines.Scan() {
		if lines.Text() == "." {
			number := s.record(strings.Join(text, "\n"))
			fmt.Fprintf(client, "225-%d\r\n225 OK MESSAGE QUEUED\r\n", number)
			fmt.Fprintf(client, "702-%d\r\n702-1\r\n702 END\r\n", number)
			return
		}
		text = append(text, strings.TrimPrefix(lines.Text(), "."))
	}
}

// record returns the number by which the protocol knows the message.
func (s *Server) record(text string) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.heard = append(s.heard, text)
	return len(s.heard)
}
