package terminal

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// threads returns the folders in /proc of all threads of a process and of its descendants.
func threads(pid string) []string {
	tasks := "/proc/" + pid + "/task/"
	entries, _ := os.ReadDir(tasks) // none if it has gone
	var folders []string
	for _, entry := range entries {
		folder := tasks + entry.Name()
		folders = append(folders, folder)
		for child := range strings.FieldsSeq(readProc(folder + "/children")) {
			folders = append(folders, threads(child)...)
		}
	}
	return folders
}

// allAsleep reports whether there was a moment at which no thread could run.
// Threads wake each other, so it looks twice, and none may have run between.
func allAsleep(pid int) bool {
	folders := threads(strconv.Itoa(pid))
	first, asleep := contextSwitches(folders)
	if !asleep || len(folders) == 1 {
		return asleep
	}
	second, asleep := contextSwitches(folders)
	return asleep && slices.Equal(first, second)
}

// contextSwitches says how often each thread has stopped running, if all sleep.
func contextSwitches(folders []string) (switches []string, asleep bool) {
	for _, folder := range folders {
		status := readProc(folder + "/status")
		if strings.Contains(status, "\nState:\tR") || strings.Contains(status, "\nState:\tD") {
			return nil, false
		}
		_, counts, _ := strings.Cut(status, "\nvoluntary_ctxt_switches:")
		switches = append(switches, counts)
	}
	return switches, true
}

// cpuTime adds up the time that the living threads have run.
func cpuTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond
	var sum time.Duration
	for _, folder := range threads(strconv.Itoa(pid)) {
		stat := readProc(folder + "/stat")
		if fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:]); len(fields) > 12 {
			user, _ := strconv.Atoi(fields[11])
			system, _ := strconv.Atoi(fields[12])
			sum += time.Duration(user+system) * tick
		}
	}
	return sum
}

// readProc reads a small file in three system calls, as it is done for every
// move. It gives "" for a thread that has gone.
func readProc(path string) string {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer unix.Close(fd)
	var buffer [4096]byte
	n, _ := unix.Read(fd, buffer[:])
	return string(buffer[:max(n, 0)])
}
