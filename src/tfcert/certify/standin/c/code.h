#ifndef TFCERT_CODE_H
#define TFCERT_CODE_H

#include "driver.h"

enum code_kind { CODE_UNKNOWN, CODE_CUBIN, CODE_PTX, CODE_FATBIN };

/* standin_session.py mirrors this layout. */
struct code {
    int kind;
    int capability; /* 86 for 8.6; 0 for a fatbin, which holds code for several */
    int prebuilt;   /* it lies in a library's file, so it was not compiled by this process */
};

/* Describes the image, and answers as a driver would that loads it on this GPU. */
CUresult examine_code(const void *image, struct version gpu, struct code *code);

#endif
