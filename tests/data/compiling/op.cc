#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/framework/shape_inference.h"

REGISTER_OP("Twice").Input("number: float").Output("doubled: float").Attr("factor: int = 2").SetShapeFn(
    [](tensorflow::shape_inference::InferenceContext* context) {
      context->set_output(0, context->input(0));
      return tensorflow::Status();
    });

class TwiceOp : public tensorflow::OpKernel {
 public:
  explicit TwiceOp(tensorflow::OpKernelConstruction* context) : OpKernel(context) {
    OP_REQUIRES_OK(context, context->GetAttr("factor", &factor_));
  }

  void Compute(tensorflow::OpKernelContext* context) override {
    tensorflow::Tensor* doubled = nullptr;
    OP_REQUIRES_OK(context, context->allocate_output(0, context->input(0).shape(), &doubled));
    doubled->scalar<float>()() = factor_ * context->input(0).scalar<float>()();
  }

 private:
  int factor_;
};

REGISTER_KERNEL_BUILDER(Name("Twice").Device(tensorflow::DEVICE_CPU), TwiceOp);
