#!/usr/bin/env bash
# Unpacks nvcc 11.8 and cuBLAS from Debian 12's non-free section into PREFIX; conda-forge has no nvcc
# before 12. Changes neither the system's apt sources nor /usr/bin/nvcc, and pulls no driver.
# Usage: install-cuda-11.8.sh PREFIX
set -euo pipefail
prefix=$1

# shellcheck source=scripts/debian-non-free.sh
source "$(dirname "$0")/debian-non-free.sh"
mkdir -p "$prefix"/{bin,lib64,nvvm/bin}

whole=(nvidia-cuda-toolkit libcudart11.0 libcublas11 libcublaslt11)
"${apt[@]}" download nvidia-cuda-dev "${whole[@]}"
for package in "${whole[@]}"; do dpkg-deb -x "$package"_*.deb ../root; done
dpkg-deb --fsys-tarfile nvidia-cuda-dev_*.deb |
  tar -x -C ../root --wildcards './usr/include/*' '*/libcudart*' '*/libcudadevrt.a' '*/libculibos.a' \
    '*/libcublas*.so' '*/stubs/libcuda.so'

cd ../root/usr
cp -a bin/{__nvcc_device_query,bin2c,cudafe++,cuobjdump,fatbinary,nvdisasm,nvlink,ptxas} \
  lib/nvidia-cuda-toolkit/bin/{nvcc,crt} "$prefix/bin/"
cp -a lib/nvidia-cuda-toolkit/bin/cicc "$prefix/nvvm/bin/"
cp -a lib/nvidia-cuda-toolkit/libdevice "$prefix/nvvm/"
cp -a include "$prefix/"
cp -a lib/x86_64-linux-gnu/. "$prefix/lib64/"
cat >"$prefix/bin/nvcc.profile" <<'PROFILE'
TOP              = $(_HERE_)/..
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH            += $(TOP)/nvvm/bin:$(_HERE_):
INCLUDES        +=  "-I$(TOP)/include" $(_SPACE_)
LIBRARIES        =+ $(_SPACE_) "-L$(TOP)/lib64/stubs" "-L$(TOP)/lib64"
PROFILE
