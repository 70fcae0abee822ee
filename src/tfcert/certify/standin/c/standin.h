/* What the three libraries share: the machine that they describe, and the settings that change it. */
#ifndef TFCERT_STANDIN_H
#define TFCERT_STANDIN_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))
#define EXPORT_ALIAS(alias_name, name) EXPORT extern __typeof__(name) alias_name __attribute__((alias(#name)))

#define DEVICE_NAME "tfcert stand-in"
#define DEVICE_MEMORY ((size_t)4 << 30)
#define PCI_BUS_ID_FORMAT "0000:%02x:00.0"
#define UUID_PREFIX "tfcert-stand-in" /* 15 bytes; the device's number is the 16th */
#define MIG_PREFIX "MIG-74666365-7274-2d73-7461-6e642d696e" /* the same, as CUDA_VISIBLE_DEVICES names a slice */

enum { MAX_DEVICES = 8 };
enum { NEWEST_CUDA = 13000 }; /* that the driver supports, in CUDA's notation */

struct version {
    int major, minor;
};

/* The settings are read at each call, so a forked process can announce another GPU before it starts CUDA. */

static inline int installed_devices(void) {
    const char *text = getenv("TFCERT_STANDIN_GPUS");
    int count = text ? atoi(text) : 1;
    return count < 0 ? 0 : count > MAX_DEVICES ? MAX_DEVICES : count;
}

/* The installed devices that CUDA_VISIBLE_DEVICES leaves, in its order, and their count. As in the real driver, the
 * list ends at its first entry that names no device, so an empty value, -1 and "all" each hide every GPU. */
static inline int list_visible(int numbers[MAX_DEVICES]) {
    const char *entry = getenv("CUDA_VISIBLE_DEVICES");
    int installed = installed_devices(), visible = 0;
    unsigned seen = 0;
    for (int index = 0; index < MAX_DEVICES; index++) numbers[index] = index;
    if (!entry) return installed;
    for (;;) {
        char *end;
        if (!strncmp(entry, MIG_PREFIX, strlen(MIG_PREFIX))) entry += strlen(MIG_PREFIX);
        long index = strtol(entry, &end, 10);
        if (end == entry || index < 0 || index >= installed) return visible;
        if (seen & 1u << index) return 0;
        seen |= 1u << index;
        numbers[visible++] = (int)index;
        if (*end != ',') return visible;
        entry = end + 1;
    }
}

static inline int visible_devices(void) { return list_visible((int[MAX_DEVICES]){0}); }

/* Which of the installed devices CUDA means by this ordinal. */
static inline int installed_number(int ordinal) {
    int numbers[MAX_DEVICES];
    list_visible(numbers);
    return numbers[(unsigned)ordinal % MAX_DEVICES];
}

/* A device's entry in a setting that has one for each installed device, with commas. The last serves for the rest. */
static inline const char *device_setting(const char *variable, int ordinal) {
    const char *entry = getenv(variable);
    for (int skip = installed_number(ordinal); entry && skip && strchr(entry, ','); skip--)
        entry = strchr(entry, ',') + 1;
    return entry;
}

static inline struct version announced_capability(int ordinal) {
    const char *text = device_setting("TFCERT_STANDIN_CAPABILITY", ordinal);
    struct version given;
    return text && sscanf(text, "%d.%d", &given.major, &given.minor) == 2 ? given : (struct version){7, 5};
}

static inline int announced_multiprocessors(int ordinal) {
    const char *text = device_setting("TFCERT_STANDIN_MULTIPROCESSORS", ordinal);
    return text ? atoi(text) : 64;
}

#endif
