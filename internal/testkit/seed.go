package testkit

import "flag"

// SeedProperties makes property tests try the same cases at every run, unless
// MINES_STRESS or -rapid.seed asks for others. Call it from TestMain.
func SeedProperties() {
	if !Stress() {
		_ = flag.Set("rapid.seed", "1") // package rapid, imported here, defines the flag
	}
}
