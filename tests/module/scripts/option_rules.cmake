foreach(
  flags
  IN
  ITEMS
    -O3
    "-O 2"
    --optimize=3
    -Ofast
    -Os
    -lineinfo
    --generate-line-info
    -dlto
    "-dopt on"
    "-Xptxas -O3"
    -Xptxas=-O1
    "--ptxas-options \"--opt-level 2\""
    "-Xptxas -lineinfo"
    "-Xcompiler -O2"
    "--compiler-options=-Ofast,-g0"
    "-Xcompiler \"/O2 /Ob2\""
    "-Xarch_device -O3"
    "-Xcicc -O3"
    -Xptxas=--register-usage-level=3
    "-Xptxas -regUsageLevel,3"
    --split-compile=0
)
  expect_flags(Debug "-DA ${flags} -DB" "-DA -DB")
  expect_text("${facts}" HAS " note ")
endforeach()
expect_flags(Debug "-Xptxas -v,-O3,-w" "-Xptxas -v,-w")
expect_flags(Debug "-Xcompiler=\"-Wall -O3 -fPIC\"" "-Xcompiler=\"-Wall -fPIC\"")
expect_flags(Debug "-gencode arch=compute_75,code=lto_75" "-gencode arch=compute_75,code=sm_75")
expect_flags(RelWithDebInfo "-G -O2" "-O2")
expect_kept(Release "-O3 -lineinfo -Xptxas -O3 -Xcompiler '-Ofast -Wall'")
expect_kept(Debug "-O0 -Xlinker -O1 -Xcompiler '-Wl\\,-O1' -include O3.h -DX=-O3 -I \"a -O3 b\"")
expect_kept(Debug "-pthread -Wall -fopenmp -Werror all-warnings -Werror=reorder --new-option value")
expect_kept(Debug "-DA=1,B=2 -DS=\\\"a,b\\\" @more.rsp -maxrregcount=32")
expect_kept(Debug "`tile-config --cflags now` later $(FLAGS) -DORIGIN=$$ORIGIN 2>/dev/null")
expect_flags(Debug "`config --static` -O3" "`config --static`")
expect_flags(Debug "-Xcompiler=-O3,$(MORE)" "-Xcompiler=-O3,$(MORE)")
expect_text("${facts}" HAS " warning unreadable-expression")
expect_flags(Debug "-Xptxas=--opt-level=3,$(MORE)" "-Xptxas=--opt-level=3,$(MORE)")
expect_text("${facts}" HAS " warning unreadable-expression")
expect_flags(Debug "--dopt=on$(MORE)" "--dopt=on$(MORE)")
expect_text("${facts}" HAS " warning unreadable-expression")

expect_kept(Release "-Xcompiler '-Wl\\,-z\\,now,-fsanitize=address,-fPIC,-Wpedantic' --sysroot=b")
expect_flags(Release "-O2;-Wall" "-O2 -Wall")

expect_flags(Release "-DA=\"b" "-DA=\"b")
expect_text("${facts}" HAS " error stray-word")
expect_flags(Release "-arch=sm_52" "-arch=sm_52")
expect_text("${facts}" HAS " error unsupported-architecture")

pretend(CudaDebug_MAX_REGISTERS 64)
expect_flags(Debug "-maxrregcount 32 -Xptxas --maxrregcount=32,-v" "-Xptxas -v")
pretend(CudaDebug_ARCHITECTURES 86)
expect_flags(Release "-gencode=arch=compute_52,code=\\\"sm_52,compute_52\\\" -arch sm_60 -w" "-w")
