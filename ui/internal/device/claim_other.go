//go:build !windows

package device

// ClaimRecords leaves file types to the package.
func ClaimRecords() {}
