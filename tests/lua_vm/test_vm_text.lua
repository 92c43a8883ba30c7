-- Numbers as text, and strings, with no locale and no word size.
-- luacheck: read globals test equal raises contains dice end_frame userdata

-- A format, a number, and what Python's % gives.
local references = {
  {"%.14g", 0.1, "0.1"},
  {"%.17g", 0.1, "0.10000000000000001"},
  {"%g", 100000.0, "100000"},
  {"%g", 1000000.0, "1e+06"},
  {"%g", 999999.5, "1e+06"},
  {"%g", 0.0001, "0.0001"},
  {"%g", 1e-05, "1e-05"},
  {"%g", 0.0, "0"},
  {"%#g", 1.0, "1.00000"},
  {"%.0g", 25.0, "2e+01"},
  {"%G", 1e-100, "1E-100"},
  {"%e", 0.0, "0.000000e+00"},
  {"%.0e", 9.5, "1e+01"},
  {"%#.0e", 2.0, "2.e+00"},
  {"%E", 5e-324, "4.940656E-324"},
  {"%.0f", 0.5, "0"},
  {"%.0f", 1.5, "2"},
  {"%.0f", 2.5, "2"},
  {"%.0f", 0.51, "1"},
  {"%.2f", 1.005, "1.00"},
  {"%.2f", 0.125, "0.12"},
  {"%.2f", 0.0051, "0.01"},
  {"%.2f", -0.0004, "-0.00"},
  {"%.1f", 99.96, "100.0"},
  {"%f", 1e+22, "10000000000000000000000.000000"},
  {"%.30f", 0.1, "0.100000000000000005551115123126"},
  {"%+08.2f", 3.14159, "+0003.14"},
  {"%-8.1f", -2.0, "-2.0    "},
  {"% .3e", 12345.678, " 1.235e+04"},
  {"%10.3g", -1234.5, " -1.23e+03"},
}

test("floats are rounded exactly", function()
  for _, case in ipairs(references) do
    equal(case[1]:format(case[2]), case[3])
  end
  equal(#("%99.99f"):format(-1.7e308), 1 + 309 + 1 + 99)
  equal(1e15 .. " " .. 100.0 .. " " .. -0.0 .. " " .. 1 / 3, "1e+15 100.0 -0.0 0.33333333333333")
end)

test("hexadecimal floats start with a 1", function()
  equal(("%a %a %A %a"):format(1, 0, -255.5, 5e-324), "0x1p+0 0x0p+0 -0X1.FFP+7 0x1p-1074")
  equal(("%.1a %.1a %.2a %010a"):format(0x1.28p0, 0x1.38p0, 1, 2), "0x1.2p+0 0x1.4p+0 0x1.00p+0 0x00001p+1")
end)

test("any float comes back from its text", function()
  local roll = dice(1)
  for _ = 1, 3000 do
    local x = string.unpack("d", string.pack("i8", (roll(2047) - 1) << 52 | roll(1 << 40) << 11 | roll(2047)))
    equal(tonumber(("%#.17g"):format(x)), x)
    equal(tonumber(("%q"):format(x)), x)
  end
end)

test("text is read exactly, however long", function()
  equal(tonumber("9007199254740993.0"), 0x1p53)
  equal(tonumber("9007199254740993." .. ("0"):rep(2000) .. "1"), 0x1p53 + 2)
  equal(tonumber("0." .. ("0"):rep(20000) .. "5e20000"), 0.5)
  equal(tonumber(" -.5E+1 "), -5.0)
  equal(tonumber("5."), 5.0)
  equal(tonumber("-0.0"), -0.0)
  equal(tonumber("1e99999999999999999999"), math.huge)
  equal(tonumber("1e-99999999999999999999"), 0.0)
  for _, text in ipairs {"1,5", ".", "1e", "1e+", "1..2", "e5", "inf", "nan", "--1.0", ""} do
    equal(tonumber(text), nil)
  end
end)

test("NaN has no sign", function()
  for _, nan in ipairs {0 / 0, -(0 / 0)} do
    equal(tostring(nan) .. ("%5.1f %G"):format(nan, nan), "nan  nan NAN")
    equal(string.pack(">df", nan, nan), "\x7f\xf8\0\0\0\0\0\0\x7f\xc0\0\0")
  end
  equal(("%05f %g"):format(math.huge, -math.huge), "  inf -inf")
end)

test("objects are numbered as they are first shown", function()
  local function number(value)
    return tonumber(tostring(value):match("^%a+: (0x%x%x%x%x%x%x%x%x)$"))
  end
  local older, first = {}, {}
  equal(number(first) + 1, number(older))
  first = older
  equal(number {}, number(first) + 1)
  equal(number(function() end), number(first) + 2)
  equal(number(coroutine.create(print)), number(first) + 3)
  equal(number(userdata()), number(first) + 4)
  equal(number(print), number(print))
  assert(number(print) ~= number(type) and number(print) < 1000)
  equal(("table: %p"):format(first), tostring(first))
  equal(("%-7p|"):format(1), "(null) |")
end)

test("letters are those of ASCII, and strings compare by their bytes", function()
  assert("Z" < "a" and "z" < "\xc3\xa9" and "a\0b" < "a\0c" and "a" < "a\0")
  equal(("aZ\xe9\xc9"):upper() .. ("aZ\xe9\xc9"):lower(), "AZ\xe9\xc9az\xe9\xc9")
  local all = ""
  for byte = 0, 255 do
    all = all .. string.char(byte)
  end
  for class, count in pairs {a = 52, c = 33, d = 10, g = 94, l = 26, p = 32, s = 6, u = 26, w = 62, x = 22} do
    equal(select(2, all:gsub("%" .. class, "")), count)
    equal(select(2, all:gsub("%" .. class:upper(), "")), 256 - count)
  end
end)

test("sizes and positions are those of a 64-bit machine", function()
  equal(string.packsize("lLTi"), 28)
  equal(string.packsize("!bd"), 16)
  equal(string.pack("ss1", "a", "b"), "\1\0\0\0\0\0\0\0a\1b")
  equal(string.unpack("s", "\1\0\0\0\0\0\0\0a"), "a")
  local far = (1 << 32) + 1
  equal(("abc"):sub(far), "")
  equal(("abc"):byte(far), nil)
  equal(("abc"):find("a", far), nil)
  equal(("abc"):match("a", far), nil)
  equal(("abc"):gmatch("a", far)(), nil)
  raises("initial position out of string", string.unpack, "b", "abc", far)
  raises("too large", string.rep, "ab", far)
  equal((""):rep(math.maxinteger), "")
  equal((""):rep(3, "-"), "--")
end)
