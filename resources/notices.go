package resources

import _ "embed" // for Notices

//go:generate sh -c "go run ../scripts/notices > notices.txt"

// Notices has the licences of all that is built into the app. A line "==== name" begins each.
//
//go:embed notices.txt
var Notices string
