# What `cmake --install` and CPack deliver.
include(GNUInstallDirs)

install(TARGETS ${commands})
install(DIRECTORY schema DESTINATION "${CMAKE_INSTALL_DATADIR}/qbank")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# Debian looks for the licence under this name.
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(FILES word-lists/scowl/LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses"
        RENAME scowl.txt)

set(QBANK_LICENSES "" CACHE PATH "A folder with the licences of what is linked in")
if(QBANK_LICENSES)
  install(DIRECTORY "${QBANK_LICENSES}/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses")
endif()

# The man pages and the completion come from running the commands.
if(NOT CMAKE_CROSSCOMPILING)
  set(manuals "${PROJECT_BINARY_DIR}/manuals")
  list(TRANSFORM commands REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE command_files)
  add_custom_command(
    OUTPUT "${manuals}/completion.bash"
    COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/manuals.sh" "${manuals}" "${PROJECT_VERSION}"
            ${command_files}
    DEPENDS ${commands} cmake/manuals.sh cmake/completion.sh
    COMMENT "Writing the man pages and the bash completion"
    VERBATIM)
  add_custom_target(manuals ALL DEPENDS "${manuals}/completion.bash")
  install(DIRECTORY "${manuals}/man1" DESTINATION "${CMAKE_INSTALL_MANDIR}"
          FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  foreach(command IN LISTS commands)
    install(FILES "${manuals}/completion.bash" RENAME ${command}
            DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  endforeach()
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/package_modes.cmake")
set(CPACK_PACKAGE_VENDOR "The qbank authors")
set(CPACK_PACKAGE_CONTACT "The qbank authors")
set(CPACK_PACKAGE_DESCRIPTION
    "qlint says what is wrong with a question and where. qimport brings in
spreadsheets, Moodle and QTI exports, JSON and text. qexport writes a bank as
a practice site, as JSON, or for Moodle, Canvas, Anki and spreadsheets. qbank
sets a repository up, shows coverage and guessability, compares versions,
assembles exam papers, and finds wrong keys from learners' answers.")
string(REPLACE Darwin macOS system "${CMAKE_SYSTEM_NAME}")
string(TOLOWER "qbank-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, pre-commit")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(QBANK_REPOSITORY)
  set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "https://github.com/${QBANK_REPOSITORY}")
endif()
include(CPack)
