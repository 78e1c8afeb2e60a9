#include "release/distribution.h"

namespace qbank::test {
namespace {

class VscodePackage : public DistributionTest {};

TEST_F(VscodePackage, HoldsAnExtensionThatFindsAndStartsTheCommands) {
  if (!succeeds("test -d \"$SOURCE_DIR/editors/vscode/node_modules\"")) {
    GTEST_SKIP() << "needs npm ci in editors/vscode/";
  }
  project.write("bank/a.yaml", question("Is the sky blue?"));
  must(R"sh(
    "$PYTHON" "$SOURCE_DIR/scripts/lib/package_vsix.py" made
    "$PYTHON" -m zipfile --extract "made/qbank-$VERSION.vsix" vsix
    grep -q "Id=\"qbank\" Version=\"$VERSION\"" vsix/extension.vsixmanifest
    VERSION=$VERSION node "$SOURCE_DIR/tests/release/vscode.mjs")sh");
}

}  // namespace
}  // namespace qbank::test
