# A short way to the usual commands. CMake does the work: see CMakePresets.json and docs/building.md.
PRESET ?= release
PREFIX ?= /usr/local
BUILD := build/$(PRESET)

.PHONY: build run test bench fuzz monkey install players player-linux player-windows player-web package package-windows docs web test-web test-desktops test-windows test-arm test-packages format clean configure

build: configure
	cmake --build --preset $(PRESET)

run: configure
	cmake --build --preset $(PRESET) --target shooter
	@scripts/run-shooter $(BUILD)

test:
	@scripts/setup test
	@$(MAKE) --no-print-directory build
	ctest --preset $(PRESET)

bench: build
	$(if $(filter lua catch-up,$(or $(TABLES),lua)),-@scripts/setup bench)
	$(BUILD)/bin/bench $(TABLES)

fuzz:
	@scripts/fuzz $(or $(SECONDS),180) $(TARGETS)

monkey: configure
	cmake --build --preset $(PRESET) --target shooter platformer puzzle gallery starter copra_command
	@scripts/monkey $(BUILD)/bin $(or $(FRAMES),100000) $(or $(SEED),1) $(GAMES)

install: configure
	cmake --build --preset $(PRESET) --target copra copra_static copra_command
	@$(MAKE) --no-print-directory player-linux || echo "Copra is installed with no player for \"copra bundle --for linux\"."
	cmake --install $(BUILD) --prefix "$(PREFIX)"

players: player-linux player-windows player-web

player-linux: configure
	cmake --build --preset $(PRESET) --target copra_command copra_player_bundle

player-windows player-web: configure
	cmake --build --preset $(PRESET) --target copra_command
	@scripts/build-player $(@:player-%=%) $(BUILD)

package:
	@scripts/package

package-windows:
	@scripts/package-windows

test-packages: package
	@scripts/test-packages

docs:
	@scripts/write-reference

web:
	@scripts/build-web

test-web: web
	@scripts/test-web

test-desktops:
	@scripts/test-desktops

test-windows:
	@scripts/test-windows

test-arm:
	@scripts/test-arm

format:
	git ls-files -co --exclude-standard '*.c' '*.h' '*.cpp' | xargs clang-format -i

clean:
	rm -rf build

configure:
	@scripts/setup build
	@test -e $(BUILD)/build.ninja || cmake --preset $(PRESET)
