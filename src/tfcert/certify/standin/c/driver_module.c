/* GPU code. The driver runs none, but notes what it was handed, which is the compile check's evidence. */
#include <pthread.h>
#include <string.h>

#include "code.h"

struct module {
    struct code code;
};

struct link {
    char *input;
    size_t size;
};

enum {
    FUNCTION_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 0,
    FUNCTION_ATTRIBUTE_NUM_REGS = 4,
    REGISTERS_PER_THREAD = 32,
    MAX_RECORDS = 256,
    GLOBAL_SIZE = 16 << 20, /* more than any constant of the workloads */
};

static struct code records[MAX_RECORDS];
static int record_count;
static pthread_mutex_t records_lock = PTHREAD_MUTEX_INITIALIZER;

/* Move out the oldest `capacity` records, one for each kernel looked up since the last call, and drop the rest. */
EXPORT int tfcert_standin_take_kernels(struct code *taken, int capacity) {
    pthread_mutex_lock(&records_lock);
    int count = record_count < capacity ? record_count : capacity;
    for (int index = 0; index < count; index++) taken[index] = records[index];
    record_count = 0;
    pthread_mutex_unlock(&records_lock);
    return count;
}

EXPORT CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    if (!image) return CUDA_ERROR_INVALID_VALUE;
    struct code code;
    CUdevice device = 0;
    cuCtxGetDevice(&device);
    CUresult result = examine_code(image, announced_capability(device), &code);
    if (result) return result;
    if (!(*module = malloc(sizeof **module))) return CUDA_ERROR_OUT_OF_MEMORY;
    (*module)->code = code;
    return CUDA_SUCCESS;
}
EXPORT_ALIAS(cuModuleLoadFatBinary, cuModuleLoadData);

EXPORT CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, int *options, void **values) {
    return cuModuleLoadData(module, image);
}

EXPORT CUresult cuModuleUnload(CUmodule module) {
    free(module);
    return CUDA_SUCCESS;
}

EXPORT CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
    if (!module) return CUDA_ERROR_INVALID_HANDLE;
    pthread_mutex_lock(&records_lock);
    if (record_count < MAX_RECORDS) records[record_count++] = module->code;
    pthread_mutex_unlock(&records_lock);
    *function = new_handle();
    return CUDA_SUCCESS;
}

/* Every name is found: XLA aborts if a constant that it compiled into the module is not there. */
EXPORT CUresult cuModuleGetGlobal_v2(CUdeviceptr *start, size_t *size, CUmodule module, const char *name) {
    if (!module) return CUDA_ERROR_INVALID_HANDLE;
    if (size) *size = GLOBAL_SIZE;
    return start ? cuMemAlloc_v2(start, GLOBAL_SIZE) : CUDA_SUCCESS;
}

/* Linking hands back its first input, so PTX that was left to the driver is still PTX when it is loaded. */

EXPORT CUresult cuLinkCreate_v2(unsigned count, int *options, void **values, CUlinkState *link) {
    return (*link = calloc(1, sizeof **link)) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

EXPORT CUresult cuLinkAddData_v2(CUlinkState link, int type, void *data, size_t size, const char *name,
                                 unsigned count, int *options, void **values) {
    if (link->input) return CUDA_SUCCESS;
    link->size = size + 1; /* PTX may come without its terminator */
    if (!(link->input = calloc(1, link->size))) return CUDA_ERROR_OUT_OF_MEMORY;
    memcpy(link->input, data, size);
    return CUDA_SUCCESS;
}

EXPORT CUresult cuLinkComplete(CUlinkState link, void **image, size_t *size) {
    if (!link->input) return CUDA_ERROR_INVALID_VALUE;
    *image = link->input;
    if (size) *size = link->size;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuLinkDestroy(CUlinkState link) {
    free(link->input);
    free(link);
    return CUDA_SUCCESS;
}

EXPORT CUresult cuFuncGetAttribute(int *value, int attribute, CUfunction function) {
    switch (attribute) {
    case FUNCTION_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = MAX_THREADS_PER_BLOCK; break;
    case FUNCTION_ATTRIBUTE_NUM_REGS: *value = REGISTERS_PER_THREAD; break;
    default: *value = 0;
    }
    return CUDA_SUCCESS;
}

EXPORT CUresult cuFuncSetAttribute(CUfunction function, int attribute, int value) { return CUDA_SUCCESS; }
EXPORT CUresult cuFuncSetCacheConfig(CUfunction function, int config) { return CUDA_SUCCESS; }

EXPORT CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction function, int block_size,
                                                            size_t shared_memory) {
    *blocks = 1;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, CUfunction function, int block_size,
                                                                     size_t shared_memory, unsigned flags) {
    return cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, block_size, shared_memory);
}

EXPORT CUresult cuOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, CUfunction function,
                                                 void *shared_memory_for, size_t shared_memory, int limit) {
    *grid_size = 1;
    *block_size = limit ? limit : MAX_THREADS_PER_BLOCK;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                               unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_memory,
                               CUstream stream, void **parameters, void **extra) {
    return function ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

EXPORT CUresult cuLaunchKernelEx(const void *config, CUfunction function, void **parameters, void **extra) {
    return function ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}
