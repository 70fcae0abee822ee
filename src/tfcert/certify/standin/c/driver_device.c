/* Start-up, and what the driver says about its devices. This is all that listing a GPU needs. */
#include <string.h>

#include "driver.h"

/* Marks this library as no real driver. */
EXPORT const char *tfcert_standin(void) { return DEVICE_NAME; }

enum attribute {
    ATTRIBUTE_MAX_THREADS_PER_BLOCK = 1,
    ATTRIBUTE_MAX_BLOCK_DIM_X = 2,
    ATTRIBUTE_MAX_BLOCK_DIM_Y = 3,
    ATTRIBUTE_MAX_BLOCK_DIM_Z = 4,
    ATTRIBUTE_MAX_GRID_DIM_X = 5,
    ATTRIBUTE_MAX_GRID_DIM_Y = 6,
    ATTRIBUTE_MAX_GRID_DIM_Z = 7,
    ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK = 8,
    ATTRIBUTE_TOTAL_CONSTANT_MEMORY = 9,
    ATTRIBUTE_WARP_SIZE = 10,
    ATTRIBUTE_MAX_REGISTERS_PER_BLOCK = 12,
    ATTRIBUTE_CLOCK_RATE = 13,
    ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
    ATTRIBUTE_PCI_BUS_ID = 33,
    ATTRIBUTE_MEMORY_CLOCK_RATE = 36,
    ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH = 37,
    ATTRIBUTE_L2_CACHE_SIZE = 38,
    ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR = 39,
    ATTRIBUTE_UNIFIED_ADDRESSING = 41,
    ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
    ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
    ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 81,
    ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR = 82,
    ATTRIBUTE_MANAGED_MEMORY = 83,
    ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = 97,
    ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
    ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR = 106,
    ATTRIBUTE_MEMORY_POOLS_SUPPORTED = 115,
    ATTRIBUTE_END,
};

/* A plausible mid-sized GPU. What is not listed is 0, which for a feature means that the device lacks it. */
static const int ATTRIBUTES[ATTRIBUTE_END] = {
    [ATTRIBUTE_MAX_THREADS_PER_BLOCK] = MAX_THREADS_PER_BLOCK,
    [ATTRIBUTE_MAX_BLOCK_DIM_X] = 1024,
    [ATTRIBUTE_MAX_BLOCK_DIM_Y] = 1024,
    [ATTRIBUTE_MAX_BLOCK_DIM_Z] = 64,
    [ATTRIBUTE_MAX_GRID_DIM_X] = INT32_MAX,
    [ATTRIBUTE_MAX_GRID_DIM_Y] = 65535,
    [ATTRIBUTE_MAX_GRID_DIM_Z] = 65535,
    [ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK] = 48 << 10,
    [ATTRIBUTE_TOTAL_CONSTANT_MEMORY] = 64 << 10,
    [ATTRIBUTE_WARP_SIZE] = 32,
    [ATTRIBUTE_MAX_REGISTERS_PER_BLOCK] = 64 << 10,
    [ATTRIBUTE_CLOCK_RATE] = 1500000, /* kHz */
    [ATTRIBUTE_MEMORY_CLOCK_RATE] = 5000000, /* kHz */
    [ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH] = 256,
    [ATTRIBUTE_L2_CACHE_SIZE] = 4 << 20,
    [ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR] = 1024,
    [ATTRIBUTE_UNIFIED_ADDRESSING] = 1,
    [ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR] = 64 << 10,
    [ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR] = 64 << 10,
    [ATTRIBUTE_MANAGED_MEMORY] = 1,
    [ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN] = 64 << 10,
    [ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED] = 1,
    [ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR] = 16,
    [ATTRIBUTE_MEMORY_POOLS_SUPPORTED] = 1,
};

EXPORT CUresult cuInit(unsigned flags) { return visible_devices() ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE; }

EXPORT CUresult cuDriverGetVersion(int *version) {
    *version = NEWEST_CUDA;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGetCount(int *count) {
    *count = visible_devices();
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGet(CUdevice *device, int ordinal) {
    if (ordinal < 0 || ordinal >= visible_devices()) return CUDA_ERROR_INVALID_DEVICE;
    *device = ordinal;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
    snprintf(name, size, "%s", DEVICE_NAME);
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGetUuid_v2(char uuid[16], CUdevice device) {
    memcpy(uuid, UUID_PREFIX, 15);
    uuid[15] = (char)installed_number(device);
    return CUDA_SUCCESS;
}

/* With TFCERT_STANDIN_MIG, the devices are slices of one GPU, which is all that the older function tells of. */
EXPORT CUresult cuDeviceGetUuid(char uuid[16], CUdevice device) {
    memcpy(uuid, UUID_PREFIX, 15);
    uuid[15] = (char)(getenv("TFCERT_STANDIN_MIG") ? MAX_DEVICES : installed_number(device));
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGetPCIBusId(char *bus_id, int size, CUdevice device) {
    snprintf(bus_id, size, PCI_BUS_ID_FORMAT, installed_number(device) + 1);
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceTotalMem_v2(size_t *bytes, CUdevice device) {
    *bytes = DEVICE_MEMORY;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceComputeCapability(int *major, int *minor, CUdevice device) {
    *major = announced_capability(device).major;
    *minor = announced_capability(device).minor;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceGetAttribute(int *value, int attribute, CUdevice device) {
    switch (attribute) {
    case ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = announced_capability(device).major; break;
    case ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = announced_capability(device).minor; break;
    case ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = announced_multiprocessors(device); break;
    case ATTRIBUTE_PCI_BUS_ID: *value = installed_number(device) + 1; break;
    default: *value = attribute > 0 && attribute < ATTRIBUTE_END ? ATTRIBUTES[attribute] : 0;
    }
    return CUDA_SUCCESS;
}

EXPORT CUresult cuDeviceCanAccessPeer(int *can_access, CUdevice device, CUdevice peer) {
    *can_access = 0;
    return CUDA_SUCCESS;
}

EXPORT CUresult cuGetErrorName(CUresult error, const char **name) {
#define NAME(code) case code: *name = #code; return CUDA_SUCCESS
    switch (error) {
        NAME(CUDA_SUCCESS);
        NAME(CUDA_ERROR_INVALID_VALUE);
        NAME(CUDA_ERROR_OUT_OF_MEMORY);
        NAME(CUDA_ERROR_NO_DEVICE);
        NAME(CUDA_ERROR_INVALID_DEVICE);
        NAME(CUDA_ERROR_INVALID_IMAGE);
        NAME(CUDA_ERROR_INVALID_CONTEXT);
        NAME(CUDA_ERROR_NO_BINARY_FOR_GPU);
        NAME(CUDA_ERROR_INVALID_PTX);
        NAME(CUDA_ERROR_INVALID_HANDLE);
        NAME(CUDA_ERROR_NOT_FOUND);
        NAME(CUDA_ERROR_NOT_SUPPORTED);
    }
#undef NAME
    *name = NULL;
    return CUDA_ERROR_INVALID_VALUE;
}

EXPORT CUresult cuGetErrorString(CUresult error, const char **text) {
    *text = error == CUDA_ERROR_NO_DEVICE ? "no CUDA-capable device is detected" : "from the " DEVICE_NAME " driver";
    return CUDA_SUCCESS;
}
