package text

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
)

func TestNewReader(t *testing.T) {
	for saved, want := range map[string]string{
		"":                           "",
		"1 2":                        "1 2",
		"\xef\xbb\xbf1 2":            "1 2",
		"\xff\xfe1\x00 \x002\x00":    "1 2",
		"\xfe\xff\x001\x00 \xff\x12": "1 ２",
		"\xff\xfe1\x002":             "1\ufffd",
		"１\xa02":                     "１\xa02",
	} {
		if got, err := io.ReadAll(NewReader(strings.NewReader(saved))); err != nil || string(got) != want {
			t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
		}
		if got := Decode([]byte(saved)); string(got) != want {
			t.Errorf("%q: Decode gives %q, want %q", saved, got, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	const want = `雷 "é\" \x1b[2J\n\xff\u009b\u202e`
	if got := Printable("雷 \"é\\\" \x1b[2J\n\xff\u009b\u202e"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWriteJSON(t *testing.T) {
	const name, want = "\u009b雷<\x1b\x7f\u202e\U000e0041é", `"\u009b雷<\u001b\u007f\u202e\udb40\udc41é"` + "\n"
	var got strings.Builder
	if err := WriteJSON(&got, name); err != nil || got.String() != want {
		t.Errorf("got %s, %v; want %s", &got, err, want)
	}
	var decoded string
	if err := json.Unmarshal([]byte(got.String()), &decoded); err != nil || decoded != name {
		t.Errorf("it decodes to %q, %v", decoded, err)
	}
}

func TestSpreadsheetCell(t *testing.T) {
	for s, want := range map[string]string{"Ann": "Ann", "=1+1": "'=1+1", "@a": "'@a", "\t=1": `\t=1`} {
		if got := SpreadsheetCell(s); got != want {
			t.Errorf("%q gives %q, want %q", s, got, want)
		}
	}
}
