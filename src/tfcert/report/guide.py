"""What `tfcert` prints with no task."""

GUIDE = """\
tfcert: TensorFlow GPU images that are proven to work

Run your project      tfcert run python train.py          builds and certifies its image, if anything changed
                      tfcert init                         a devcontainer.json for that image
Run it elsewhere      DOCKER_HOST=ssh://HOST tfcert run python train.py
                      tfcert run --runner kubernetes --registry HOST/REPO python train.py
                      srun tfcert run --image app.sif python train.py
Get an image          tfcert recommend                    the image that fits your GPU and driver
                      tfcert list                         every image of the matrix
                      tfcert build --tf 2.19
                      tfcert pull --tf 2.19 --registry HOST/REPO
Prove that it works   tfcert certify --tf 2.19            or anyone's: --image NAME
Find a fault          tfcert diagnose --log train.log     why a run did not use the GPU
                      tfcert doctor                       examine this machine
Share it              tfcert publish, export, verify, report, ci-matrix
Keep a matrix         tfcert lock, generate, clean

`tfcert TASK --help` describes a task's flags."""
