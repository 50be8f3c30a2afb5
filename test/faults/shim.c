// Preloaded into the Editor, its compiler and the clients, so that faults reach them from outside. Each file
// operation is described as "program operation path first-bytes" and matched against the patterns of shim.ts.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define REAL(name) ({ static __typeof__(&name) real; real ? real : (real = dlsym(RTLD_NEXT, #name)); })

enum { OFF, ON, REACHED, MOST_PAUSE_MS = 5000 };

static volatile struct rule { char state, pattern[127]; } *rules;
#define STEP (&rules[0])
#define HELD (&rules[1])
#define FULL (&rules[2])

__attribute__((constructor)) static void attach(void) {
  const char *file = getenv("FAULT_RULES");
  int fd = file ? REAL(open)(file, O_RDWR) : -1;
  if (fd < 0) return;
  rules = mmap(NULL, 3 * sizeof *rules, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  close(fd);
}

static int is_active(void) { return rules && (STEP->state == ON || HELD->state || FULL->state); }

static int matches(volatile struct rule *rule, const char *call) {
  return rule->state == ON && fnmatch((const char *)rule->pattern, call, 0) == 0;
}

// Pauses at the awaited step until the strike has been made, then says whether the rule fails this call.
static int fails(volatile struct rule *rule, const char *operation, const char *path, const char *bytes, int count) {
  if (!is_active()) return 0;
  char call[1024];
  snprintf(call, sizeof call, "%s %s %s %.*s", program_invocation_short_name, operation, path, count, bytes);
  if (matches(STEP, call) && __sync_bool_compare_and_swap(&STEP->state, ON, REACHED))
    for (int ms = 0; STEP->state == REACHED && ms < MOST_PAUSE_MS; ms++) usleep(1000);
  return matches(rule, call);
}

static int is_held(const char *operation, const char *path) {
  if (!fails(HELD, operation, path, "", 0)) return 0;
  errno = EBUSY;
  return 1;
}

#define OPEN(name) \
  int name(const char *path, int flags, ...) { \
    va_list more; \
    va_start(more, flags); \
    int mode = va_arg(more, int); \
    va_end(more); \
    return is_held("open", path) ? -1 : REAL(name)(path, flags, mode); \
  }
OPEN(open)
OPEN(open64)

int unlink(const char *path) { return is_held("unlink", path) ? -1 : REAL(unlink)(path); }

int rename(const char *from, const char *to) {
  return is_held("rename-to", to) || is_held("rename-from", from) ? -1 : REAL(rename)(from, to);
}

int link(const char *from, const char *to) {
  return is_held("link", to) || is_held("link", from) ? -1 : REAL(link)(from, to);
}

// A disk that fills up takes a part of what is written.
static int is_full(int fd, const void *bytes, size_t count) {
  if (!is_active()) return 0;
  char name[32], path[768] = "";
  snprintf(name, sizeof name, "/proc/self/fd/%d", fd);
  if (readlink(name, path, sizeof path - 1) < 0) return 0;
  if (!fails(FULL, "write", path, bytes, count < 40 ? count : 40)) return 0;
  // This one is overwritten in place, which needs no space.
  if (strstr(path, "/editor.json") && !strstr(path, ".draft")) return 0;
  if (lseek(fd, 0, SEEK_CUR) > 0 || strstr(path, "/Temp/")) REAL(write)(fd, bytes, count / 2);
  errno = ENOSPC;
  return 1;
}

ssize_t write(int fd, const void *bytes, size_t count) {
  return is_full(fd, bytes, count) ? -1 : REAL(write)(fd, bytes, count);
}

ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t offset) {
  return is_full(fd, bytes, count) ? -1 : REAL(pwrite64)(fd, bytes, count, offset);
}
