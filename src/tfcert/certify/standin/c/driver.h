/* The types and result codes of the CUDA driver API that the stand-in uses, with the values of NVIDIA's ABI. */
#ifndef TFCERT_DRIVER_H
#define TFCERT_DRIVER_H

#include <stddef.h>
#include <stdint.h>

#include "standin.h"

typedef enum {
    CUDA_SUCCESS = 0,
    CUDA_ERROR_INVALID_VALUE = 1,
    CUDA_ERROR_OUT_OF_MEMORY = 2,
    CUDA_ERROR_NO_DEVICE = 100,
    CUDA_ERROR_INVALID_DEVICE = 101,
    CUDA_ERROR_INVALID_IMAGE = 200,
    CUDA_ERROR_INVALID_CONTEXT = 201,
    CUDA_ERROR_NO_BINARY_FOR_GPU = 209,
    CUDA_ERROR_INVALID_PTX = 218,
    CUDA_ERROR_INVALID_HANDLE = 400,
    CUDA_ERROR_NOT_FOUND = 500,
    CUDA_ERROR_NOT_SUPPORTED = 801,
} CUresult;

typedef int CUdevice;
typedef uintptr_t CUdeviceptr;
typedef struct context *CUcontext;
typedef struct module *CUmodule;
typedef struct function *CUfunction;
typedef struct link *CUlinkState;
typedef struct stream *CUstream;
typedef struct event *CUevent;
typedef struct pool *CUmemoryPool;

enum { MAX_THREADS_PER_BLOCK = 1024 };

/* A value that is not NULL and differs from all earlier ones, for objects that have no state. */
void *new_handle(void);

CUcontext primary_context(CUdevice device);
EXPORT CUresult cuCtxGetDevice(CUdevice *device);
EXPORT CUresult cuMemAlloc_v2(CUdeviceptr *start, size_t size);

#endif
