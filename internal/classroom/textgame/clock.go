package textgame

import "runtime"

// seedVariable is the environment variable that picks a run's board.
const seedVariable = "MINES_SEED"

// ClockC is C and C++ source to link with a game. It makes the time and the
// process id, the usual seeds, depend on the run alone: a board can be dealt again, and a new one
// needs no wait. The time creeps on, for loops that wait for the next second.
// Pauses take no time, system("cls") starts no shell, and output is not held back where it goes to a pipe.
const ClockC = `#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
__attribute__((constructor)) static void mines_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#else
#include <sys/types.h>
__attribute__((weak)) time_t time(time_t *out) {
	static long calls;
	const char *seed = getenv("` + seedVariable + `");
	time_t now = 1700000000 + 7919 * (seed ? atol(seed) : 0) + calls++ / 1000;
	if (out) *out = now;
	return now;
}
__attribute__((weak)) pid_t getpid(void) { return (pid_t)(time(NULL) % 30011); }
__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0 * seconds; }
__attribute__((weak)) int usleep(unsigned microseconds) { return 0 * (int)microseconds; }
__attribute__((weak)) int system(const char *command) { return 0 * !command; }
#endif
#ifdef __cplusplus
}
#endif
`

// ClockCSetsTime is false on Windows, whose time function cannot be replaced so.
const ClockCSetsTime = runtime.GOOS != "windows"

// ClockPython does the same for Python, as the module sitecustomize.
const ClockPython = `import os, random, time
random.seed(int(os.environ.get("` + seedVariable + `", 0)))
time.sleep = lambda seconds: None
os.system = lambda command: 0
`
