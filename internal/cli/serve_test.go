package cli

import (
	"strings"
	"testing"
)

func TestServeSaysWhenItsPortIsTaken(t *testing.T) {
	first, err := listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	if _, err := listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "is in use") {
		t.Errorf("have %v", err)
	}
}
