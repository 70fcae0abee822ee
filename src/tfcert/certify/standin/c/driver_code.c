/* What a piece of GPU code is, and whether a GPU could load it. facts/kernels.py has the same rule. */
#include <dlfcn.h>
#include <elf.h>
#include <string.h>

#include "code.h"

enum {
    MACHINE_CUDA = 190,
    /* A cubin's capability is the lowest byte of e_flags up to ABI version 7, and the second byte from version 8. */
    SECOND_CUBIN_ABI = 8,
    ENTRY_PTX = 1,
    ENTRY_CUBIN = 2,
    FOR_ONE_GPU = 0x100000,
    FOR_ONE_FAMILY = 0x200000,
    LEGIBLE_BYTES = 512, /* LZ4 leaves a text's first lines as they are */
};

struct fatbin {
    uint32_t magic;
    uint16_t version, length;
    uint64_t size;
} __attribute__((packed));

struct wrapper {
    uint32_t magic, version;
    const struct fatbin *fatbin;
};

struct entry {
    uint16_t kind, revision;
    uint32_t length;
    uint64_t size;
    uint32_t packed, options, version, capability, name_start, name_length;
    uint64_t flags;
} __attribute__((packed));

struct target {
    int capability;
    char suffix; /* 'a' for one GPU, 'f' for one family */
};

static const uint32_t FATBIN_MAGIC = 0xba55ed50, FATBIN_WRAPPER_MAGIC = 0x466243b1;
static const char PTX_TARGET[] = ".target sm_";

static int starts_with(const void *image, const void *magic) { return strncmp(image, magic, 4) == 0; }

static struct target stated_target(const char *text, size_t size, struct target otherwise) {
    const char *found = memmem(text, size, PTX_TARGET, strlen(PTX_TARGET));
    if (!found) return otherwise;
    char *end;
    int capability = (int)strtol(found + strlen(PTX_TARGET), &end, 10);
    return (struct target){capability, *end};
}

static int serves(struct target target, int is_ptx, struct version gpu) {
    int capability = gpu.major * 10 + gpu.minor;
    if (target.suffix == 'a') return target.capability == capability;
    return target.capability <= capability && ((is_ptx && target.suffix != 'f') || target.capability / 10 == gpu.major);
}

/* The driver takes PTX by its header, and its compiler then goes by the text. */
static CUresult load_fatbin(const struct fatbin *fatbin, struct version gpu) {
    CUresult result = CUDA_ERROR_NO_BINARY_FOR_GPU;
    const char *at = (const char *)fatbin + fatbin->length, *end = at + fatbin->size;
    for (const struct entry *entry; at < end; at += entry->length + entry->size) {
        entry = (const struct entry *)at;
        if (entry->length < sizeof *entry) return CUDA_ERROR_INVALID_IMAGE;
        struct target target = {(int)entry->capability, entry->flags & FOR_ONE_GPU ? 'a' : entry->flags & FOR_ONE_FAMILY ? 'f' : 0};
        if (entry->kind == ENTRY_CUBIN && serves(target, 0, gpu)) return CUDA_SUCCESS;
        if (entry->kind != ENTRY_PTX || !serves(target, 1, gpu)) continue;
        size_t legible = entry->size < LEGIBLE_BYTES ? entry->size : LEGIBLE_BYTES;
        if (serves(stated_target(at + entry->length, legible, target), 1, gpu)) return CUDA_SUCCESS;
        result = CUDA_ERROR_INVALID_PTX;
    }
    return result;
}

CUresult examine_code(const void *image, struct version gpu, struct code *code) {
    Dl_info library;
    *code = (struct code){.prebuilt = dladdr(image, &library) != 0};
    if (starts_with(image, &FATBIN_WRAPPER_MAGIC)) image = ((const struct wrapper *)image)->fatbin;
    if (!image) return CUDA_ERROR_INVALID_IMAGE;
    if (starts_with(image, &FATBIN_MAGIC)) {
        code->kind = CODE_FATBIN;
        return load_fatbin(image, gpu);
    }
    if (starts_with(image, ELFMAG)) {
        Elf64_Ehdr header;
        memcpy(&header, image, sizeof header);
        if (header.e_machine != MACHINE_CUDA) return CUDA_ERROR_INVALID_IMAGE;
        code->kind = CODE_CUBIN;
        code->capability = (header.e_flags >> (header.e_ident[EI_ABIVERSION] >= SECOND_CUBIN_ABI ? 8 : 0)) & 0xff;
        return serves((struct target){code->capability}, 0, gpu) ? CUDA_SUCCESS : CUDA_ERROR_NO_BINARY_FOR_GPU;
    }
    struct target target = stated_target(image, strlen(image), (struct target){-1});
    if (target.capability < 0) return CUDA_ERROR_INVALID_IMAGE;
    code->kind = CODE_PTX;
    code->capability = target.capability;
    return serves(target, 1, gpu) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_PTX;
}
