# Writes OUTPUT, a C++ file whose source_digest() changes with any of the files that LIST names.
file(STRINGS "${LIST}" files ENCODING UTF-8)
set(digests "")
foreach(path IN LISTS files)
  file(SHA256 "${path}" digest)
  string(APPEND digests "${digest}")
endforeach()
string(SHA256 digest "${digests}${BUILD}")
file(WRITE "${OUTPUT}" "#include \"support/resources.h\"

std::string_view qbank::support::source_digest() { return \"${digest}\"; }
")
