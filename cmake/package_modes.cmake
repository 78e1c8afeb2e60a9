# CPack runs this on the files that it is about to pack. Otherwise the umask of whoever builds
# decides who can enter the package's folders.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
                COMMAND_ERROR_IS_FATAL ANY)
