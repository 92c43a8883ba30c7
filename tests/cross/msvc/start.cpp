// Stands in for the start-up code of Visual Studio's C runtime. The rest is Wine's ucrtbase.dll, so the program has
// another runtime than the DLL has, as it will on Windows.
extern "C" {
int _fltused;

int _configure_narrow_argv(int mode);
int *__p___argc();
char ***__p___argv();
void exit(int status);
int main(int argc, char **argv);

void mainCRTStartup() {
    _configure_narrow_argv(1);
    exit(main(*__p___argc(), *__p___argv()));
}
}
