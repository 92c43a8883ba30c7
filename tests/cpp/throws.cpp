// An exception that leaves a callback must end the program, and not unwind through the engine to the catch below.
#include <copra/copra.h>

#include <cstdlib>
#include <exception>

int main() {
    std::set_terminate([] { std::_Exit(3); });
    copra::engine_def def;
    def.display = COP_DISPLAY_NONE;
    def.on_start = [code = 4] { throw code; };
    try {
        cop_engine_create(def);
    } catch (int code) {
        return code;
    }
    return 0;
}
