# Gives cpp-httplib to the preview. Debian and Ubuntu have it as a library; elsewhere it is a header.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
if(httplib_FOUND)
  target_link_libraries(qbank_lib PRIVATE PkgConfig::httplib)
else()
  find_path(QBANK_HTTPLIB httplib.h REQUIRED DOC "The folder that holds httplib.h")
  target_include_directories(qbank_lib SYSTEM PRIVATE "${QBANK_HTTPLIB}")
endif()
if(WIN32)
  target_link_libraries(qbank_lib PRIVATE ws2_32)
endif()

# The header brings the system's macros with it, which no other file should meet.
set_source_files_properties(tools/lib/editor/preview/web_server.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
