/* Linked into a solver that is built for fuzzing. It serves the compiler's hooks, and reports what each place in the
 * program did. On Linux it can also run the program again and again in one process.
 *
 * src/runner/trace.rs reads the report, and must agree on `Site` and on the kinds. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK, COMPARISON, WITH_CONSTANT, INDEX, UNDEFINED };
enum { MOST_SITES = 8192, PLACES = 1 << 20 };

typedef struct {
    uint32_t place, kind;
    uint64_t hits;
    /* Of the left operand less the right one; for an index, of the index itself. */
    int64_t least, most;
    /* The operands that were nearest to each other, and the last ones. */
    int64_t near[2], last[2];
} Site;

/* The first site stands for the stack, whose depth is its index. The last takes all that find no room. */
static struct {
    uint64_t count;
    Site sites[MOST_SITES];
} report = {0};
static uint16_t site_at[PLACES];
static char *stack_top;

/* The run ends early once this place has been passed so often. */
static struct { uint32_t place, hits; } stop;
static void stop_early(void);

#define CALLER ((uintptr_t)__builtin_return_address(0))

static inline Site *visit(uintptr_t caller, uint32_t kind) {
    /* Relative to this file's code, so that it is the same wherever the program is loaded. */
    const uint32_t place = (uint32_t)((caller - (uintptr_t)stop_early) / 4 % PLACES);
    if (!site_at[place]) {
        site_at[place] = (uint16_t)(report.count < MOST_SITES - 1 ? ++report.count : report.count);
        report.sites[site_at[place]].place = place;
        report.sites[site_at[place]].kind = kind;
    }
    Site *const site = &report.sites[site_at[place]];
    site->hits++;
    return site;
}

/* No more than 63 bits, so that it can be negated. */
static inline int64_t difference(int64_t left, int64_t right) {
    int64_t result;
    return __builtin_sub_overflow(left, right, &result) || result == INT64_MIN ? INT64_MAX : result;
}

static inline void compare(uintptr_t caller, uint32_t kind, int64_t left, int64_t right) {
    Site *const site = visit(caller, kind);
    const int64_t gap = difference(left, right);
    if (site->hits == 1) site->least = site->most = gap;
    if (gap < site->least) site->least = gap;
    if (gap > site->most) site->most = gap;
    if (site->hits == 1 || (site->near[0] != site->near[1] && llabs(gap) < llabs(difference(site->near[0], site->near[1])))) {
        site->near[0] = left;
        site->near[1] = right;
    }
    site->last[0] = left;
    site->last[1] = right;
    if (site->place == stop.place && site->hits == stop.hits) stop_early();
}

static inline void index_reaches(Site *site, int64_t index) {
    if (index > site->most) site->most = index;
}

void __sanitizer_cov_trace_pc(void) {
    visit(CALLER, BLOCK);
    if (stack_top) index_reaches(&report.sites[0], stack_top - (char *)__builtin_frame_address(0));
}

/* A constant is the first argument. */
#define COMPARISONS(bytes, type)                                                                                     \
    void __sanitizer_cov_trace_cmp##bytes(type a, type b) { compare(CALLER, COMPARISON, a, b); }                     \
    void __sanitizer_cov_trace_const_cmp##bytes(type a, type b) { compare(CALLER, WITH_CONSTANT, b, a); }
COMPARISONS(1, uint8_t)
COMPARISONS(2, uint16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

static int64_t thousandths(double number) { return number > -1e15 && number < 1e15 ? (int64_t)(number * 1000) : 0; }
void __sanitizer_cov_trace_cmpf(float a, float b) { compare(CALLER, COMPARISON, thousandths(a), thousandths(b)); }
void __sanitizer_cov_trace_cmpd(double a, double b) { compare(CALLER, COMPARISON, thousandths(a), thousandths(b)); }

/* The list holds its length, the operand's width, and the cases. Each case gets a place of its own. */
void __sanitizer_cov_trace_switch(uint64_t value, uint64_t *list) {
    for (uint64_t i = 0; i < list[0] && i < 32; i++)
        compare(CALLER + PLACES + 4 * 4099 * i, WITH_CONSTANT, (int32_t)value, (int32_t)list[2 + i]);
}

/* Clang tells each index. GCC tells each store's address, which stands for the index within a global array. */
void __sanitizer_cov_trace_gep(intptr_t index) {
    if (index < INT32_MAX) index_reaches(visit(CALLER, INDEX), index);
}

#ifdef __linux__
extern char __data_start[], _end[];

static inline void store(uintptr_t caller, char *address) {
    if (address >= __data_start && address < _end) index_reaches(visit(caller, INDEX), address - __data_start);
}

#define STORE(bytes) void __asan_store##bytes##_noabort(char *address) { store(CALLER, address); }
STORE(1) STORE(2) STORE(4) STORE(8) STORE(16) STORE(N)
void __asan_handle_no_return(void) {}
void __asan_before_dynamic_init(void) {}
void __asan_after_dynamic_init(void) {}
#endif

/* Undefined behaviour is only noted. That makes the grid one to keep, and the real sanitizers then judge it. */
#define NOTE(check) void __ubsan_handle_##check(void) { visit(CALLER, UNDEFINED); }
NOTE(out_of_bounds) NOTE(shift_out_of_bounds) NOTE(divrem_overflow)
NOTE(add_overflow) NOTE(sub_overflow) NOTE(mul_overflow) NOTE(negate_overflow)

static size_t report_size(void) { return sizeof report.count + (report.count + 1) * sizeof(Site); }

static void save_report(void) {
    FILE *const file = fopen("devilcity.trace", "wb");
    if (file) {
        fwrite(&report, 1, report_size(), file);
        fclose(file);
    }
}

__attribute__((constructor)) static void start(void) {
    stack_top = (char *)__builtin_frame_address(0);
    report.sites[0].place = PLACES;
    report.sites[0].kind = INDEX;
    if (!getenv("DEVILCITY_SERVE")) atexit(save_report);
}

#ifndef DEVILCITY_SERVER
static void stop_early(void) {}
#else
/* The program is static, so all its state lies in its data and its heap. They are copied once, and put back after
 * each run. That is ten times as fast as a fork, whose page faults cost more than a small grid does. */
#include <fcntl.h>
#include <malloc.h>
#include <setjmp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Older headers lack it. */
#ifndef SYS_close_range
#define SYS_close_range 436
#endif

enum { PAGE = 4096 };

/* Descriptors. The lifeline ends this process when devilcity ends, and must stay open. */
enum { LIFELINE = 3, CONTROL = 200, SAVED_INPUT, SAVED_OUTPUT };

/* Zeroing pages is quicker than faulting them in again, until a large run has touched this many more. */
enum { SPARE_PAGES = 24 };

typedef struct {
    char *start, *copy;
    size_t pages, usual_pages;
    unsigned char *has_content, *is_resident;
} Region;

/* It lies outside the regions. */
static struct Server {
    jmp_buf ended;
    Region data, heap;
    char *heap_end;
    int status;
} *server;

int __real_main(int, char **, char **);
void __real__exit(int);

static void *fresh(void *at, size_t bytes) {
    void *const memory = mmap(at, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | (at ? MAP_FIXED : 0), -1, 0);
    if (memory == MAP_FAILED) __real__exit(1);
    return memory;
}

/* Gives the pages that were empty back to the system, so that they are not resident. */
static void release(Region *region) {
    for (size_t page = 0, end; page < region->pages; page = end + 1) {
        for (end = page; end < region->pages && !region->has_content[end];) end++;
        if (end > page) fresh(region->start + page * PAGE, (end - page) * PAGE);
    }
    region->usual_pages = 0;
}

static void remember(Region *region, char *start, char *end) {
    region->start = start - (uintptr_t)start % PAGE;
    region->pages = (size_t)(end - region->start + PAGE - 1) / PAGE;
    region->copy = fresh(0, (region->pages + 1) * PAGE);
    region->has_content = fresh(0, 2 * region->pages + 1);
    region->is_resident = region->has_content + region->pages;
    for (size_t page = 0; page < region->pages; page++) {
        region->has_content[page] = memcmp(region->start + page * PAGE, region->copy + region->pages * PAGE, PAGE) != 0;
        if (region->has_content[page]) memcpy(region->copy + page * PAGE, region->start + page * PAGE, PAGE);
    }
    release(region);
}

static void restore(Region *region) {
    size_t touched = 0;
    if (mincore(region->start, region->pages * PAGE, region->is_resident)) __real__exit(1);
    for (size_t page = 0; page < region->pages; page++) touched += region->is_resident[page] & 1;
    const int has_grown = region->usual_pages && touched > region->usual_pages + SPARE_PAGES;
    if (!region->usual_pages) region->usual_pages = touched;
    if (has_grown) release(region);
    for (size_t page = 0; page < region->pages; page++) {
        if (region->has_content[page]) memcpy(region->start + page * PAGE, region->copy + page * PAGE, PAGE);
        else if (!has_grown && region->is_resident[page] & 1) memset(region->start + page * PAGE, 0, PAGE);
    }
}

void __wrap__exit(int status) {
    if (!server) __real__exit(status);
    server->status = status;
    longjmp(server->ended, 1);
}

static void stop_early(void) { __wrap__exit(0); }

static void prepare(const char *megabytes) {
    struct rlimit memory;
    memory.rlim_cur = memory.rlim_max = (rlim_t)atol(megabytes) << 20;
    setrlimit(RLIMIT_DATA, &memory);
    /* Large blocks must come from the heap too, or they would leak. */
    mallopt(M_MMAP_MAX, 0);
    dup2(0, SAVED_INPUT);
    dup2(1, SAVED_OUTPUT);
    dup2(2, CONTROL);
    dup2(open("/dev/null", O_WRONLY), 2);
    server = fresh(0, sizeof *server);
    char *heap = server->heap_end = sbrk(0);
    unsigned char is_resident;
    for (heap -= (uintptr_t)heap % PAGE; heap - PAGE >= _end && !mincore(heap - PAGE, PAGE, &is_resident);) heap -= PAGE;
    remember(&server->data, __data_start, _end);
    remember(&server->heap, heap, server->heap_end);
}

/* Standard error is a socket. Each request on it is where to stop, and each reply the report. */
int __wrap_main(int count, char **words, char **variables) {
    const char *const megabytes = getenv("DEVILCITY_SERVE");
    if (!megabytes) return __real_main(count, words, variables);
    prepare(megabytes);
    if (setjmp(server->ended)) {
        if (server->status || write(CONTROL, &report, report_size()) != (ssize_t)report_size()) __real__exit(1);
        /* The program may have opened files, or put them in place of its streams. */
        syscall(SYS_close_range, LIFELINE + 1, CONTROL - 1, 0);
        dup2(SAVED_INPUT, 0);
        dup2(SAVED_OUTPUT, 1);
        if (sbrk(0) != server->heap_end && brk(server->heap_end)) __real__exit(1);
        restore(&server->data);
        restore(&server->heap);
    }
    if (read(CONTROL, &stop, sizeof stop) != sizeof stop) __real__exit(0);
    exit(__real_main(count, words, variables));
}
#endif
