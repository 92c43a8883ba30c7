# clang-cl and lld-link, which CMake takes for Visual Studio's compiler and linker. There is no Windows SDK here:
# test_visual_studio.sh makes a small C runtime, and puts its folder in LIB.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(CMAKE_C_COMPILER clang-cl)
set(CMAKE_CXX_COMPILER clang-cl)
set(CMAKE_RC_COMPILER llvm-rc)
set(CMAKE_MT ${CMAKE_CURRENT_LIST_DIR}/mt.sh)
# Otherwise CMake has that tool write into the finished program, which it cannot.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE /INCREMENTAL CACHE STRING "")
# The runtime has no checks of the stack, and no exceptions.
set(CMAKE_C_FLAGS "/GS- /W4 /WX -Wno-missing-field-initializers" CACHE STRING "")
set(CMAKE_CXX_FLAGS "${CMAKE_C_FLAGS} /imsvc\"${CMAKE_CURRENT_LIST_DIR}/include\"" CACHE STRING "")
set(CMAKE_C_STANDARD_LIBRARIES "ucrtbase.lib ntdll.lib" CACHE STRING "")
set(CMAKE_CXX_STANDARD_LIBRARIES "${CMAKE_C_STANDARD_LIBRARIES}" CACHE STRING "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
