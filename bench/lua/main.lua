-- The benchmark's scenes in Lua, for two engines. bench_lua times them; to see one, run either of these:
--
--   copra run bench/lua horde
--   love bench/lua horde
require(love and "love_main" or "copra_main")
