package session

import "encoding/json"

// Drill progress is saved as one key beside the settings, which every store keeps
// and every release leaves alone. Package drill knows what it holds.
type savedDrills struct {
	Drills json.RawMessage `json:"drills"`
}

// Drills returns the progress of the drills, as JSON or nil.
func (m *Manager) Drills() []byte {
	m.ReloadSettings()
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.drills
}

// ChangeDrills makes a change to the current progress and to the saved one, which
// another copy may have changed meanwhile. The change must return JSON.
func (m *Manager) ChangeDrills(change func(saved []byte) []byte) {
	m.mu.Lock()
	m.drills = change(m.drills)
	m.mu.Unlock()
	m.writes.add(&drillsWriter{m.store, change}, nil)
}

type drillsWriter struct {
	store  Store
	change func([]byte) []byte
}

func (w *drillsWriter) try() error {
	return w.store.ChangeSettings(func(saved []byte) []byte { return withKeys(saved, savedDrills{w.change(drillsIn(saved))}) })
}

func drillsIn(settings []byte) []byte {
	var saved savedDrills
	_ = json.Unmarshal(settings, &saved) // damaged progress starts afresh
	return saved.Drills
}
