-- Powers, logarithms and trigonometry.
-- luacheck: read globals test equal raises contains dice end_frame userdata
local inf, nan = math.huge, 0 / 0

local function power(base, exponent)
  return base ^ exponent
end

-- A function, its arguments, and the nearest double to what Python's mpmath gives with 1,300 bits.
local references = {
  {math.sin, {1e-09}, 1e-09},
  {math.sin, {0.5}, 0.479425538604203},
  {math.sin, {1.23796}, 0.9451194475021888},
  {math.sin, {-3.08846}, -0.05310765750634082},
  {math.sin, {4.73991}, -0.9996213206417566},
  {math.sin, {3.141592653589793}, 1.2246467991473532e-16},
  {math.sin, {1.5707963267948966}, 1.0},
  {math.sin, {355.0}, -3.014435335948845e-05},
  {math.sin, {643528.0}, -0.8517131687386466},
  {math.sin, {1048576.5}, 0.7425208640927718},
  {math.sin, {1e+22}, -0.8522008497671888},
  {math.sin, {5.319372648326541e+255}, 1.0},
  {math.sin, {1.7e+308}, -0.5952560848632077},
  {math.cos, {1e-09}, 1.0},
  {math.cos, {0.5}, 0.8775825618903728},
  {math.cos, {1.23796}, 0.3267250066235479},
  {math.cos, {-3.08846}, -0.9985887926039373},
  {math.cos, {4.73991}, 0.027517545646921132},
  {math.cos, {3.141592653589793}, -1.0},
  {math.cos, {1.5707963267948966}, 6.123233995736766e-17},
  {math.cos, {355.0}, -0.999999999545659},
  {math.cos, {643528.0}, -0.5240082806570654},
  {math.cos, {1048576.5}, 0.669822936593637},
  {math.cos, {1e+22}, 0.523214785395139},
  {math.cos, {5.319372648326541e+255}, -4.687165924254628e-19},
  {math.cos, {1.7e+308}, 0.803536056087918},
  {math.tan, {0.5}, 0.5463024898437905},
  {math.tan, {-3.08846}, 0.05318270933910282},
  {math.tan, {3.141592653589793}, -1.2246467991473532e-16},
  {math.tan, {355.0}, 3.0144353373184265e-05},
  {math.tan, {1048576.5}, 1.1085330518373078},
  {math.tan, {5.319372648326541e+255}, -2.133485385753704e+18},
  {math.asin, {1e-30}, 1e-30},
  {math.asin, {0.3}, 0.3046926540153975},
  {math.asin, {-0.71}, -0.7894982093461719},
  {math.asin, {0.999999999}, 1.5707516054359754},
  {math.asin, {1.0}, 1.5707963267948966},
  {math.acos, {0.0}, 1.5707963267948966},
  {math.acos, {0.3}, 1.2661036727794992},
  {math.acos, {-0.71}, 2.3602945361410685},
  {math.acos, {0.999999999}, 4.4721358921319356e-05},
  {math.acos, {-1.0}, 3.141592653589793},
  {math.atan, {0.1, 1.0}, 0.09966865249116204},
  {math.atan, {3.0, -4.0}, 2.498091544796509},
  {math.atan, {-7.0, 2.0}, -1.2924966677897853},
  {math.atan, {-1.0, -9.0}, -3.0309354324158977},
  {math.atan, {1e+308, 1.5e+308}, 0.5880026035475675},
  {math.atan, {3e-320, 7e-320}, 0.40489178628508343},
  {math.atan, {1e-200, 1e+90}, 1e-290},
  {math.exp, {1.0}, 2.718281828459045},
  {math.exp, {-1e-12}, 0.999999999999},
  {math.exp, {2.26297}, 9.61159324919945},
  {math.exp, {709.78}, 1.7928227943945155e+308},
  {math.exp, {-708.3}, 2.450295530965988e-308},
  {math.exp, {-744.0}, 1e-323},
  {math.log, {2.0}, 0.6931471805599453},
  {math.log, {1.0000001}, 9.999999505838704e-08},
  {math.log, {0.74}, -0.3011050927839216},
  {math.log, {5e-324}, -744.4400719213812},
  {math.log, {1.7e+308}, 709.7268368932282},
  {math.log, {7.0, 3.0}, 1.7712437491614224},
  {math.log, {0.3, 2.0}, -1.7369655941662063},
  {power, {2.0, 0.3}, 1.2311444133449163},
  {power, {0.9, 60.0}, 0.001797010299914434},
  {power, {1.0000001, 6000000000.0}, 3.7729084337523737e+260},
  {power, {7.3, -21.0}, 7.416857542242085e-19},
  {power, {123.4, -100.7}, 2.5384196353567086e-211},
  {power, {1e-05, 0.3333333333333333}, 0.021544346900318843},
}

test("results are within a unit in the last place", function()
  local function bits(x)
    return (string.unpack("i8", string.pack("d", x)))
  end
  for row, case in ipairs(references) do
    assert(math.abs(bits(case[1](table.unpack(case[2]))) - bits(case[3])) <= 1, "row " .. row)
  end
end)

test("the functions undo each other all through their tables", function()
  for i = 1, 2000 do
    local x = i / 1400
    assert(math.abs(math.log(math.exp(x)) - x) < 3e-16)
    assert(math.abs(math.atan(math.sin(x), math.cos(x)) - x) < 3e-16)
  end
  for exponent = 20, 1020 do
    local x = 1.2345 * 2 ^ exponent
    assert(math.abs(math.sin(2 * x) - 2 * math.sin(x) * math.cos(x)) < 5e-16)
  end
end)

test("whole powers and their logarithms are exact", function()
  for n = -307, 308 do
    equal(10 ^ n, tonumber("1e" .. n))
    equal(math.log(10 ^ n, 10), n + 0.0)
  end
  for n = -1074, 1023 do
    equal(2 ^ n, tonumber("0x1p" .. n))
    equal(math.log(2 ^ n, 2), n + 0.0)
  end
  for base = 2, 100 do
    local product, n = base, 1
    while product < 1 << 53 do
      equal(base ^ n, product + 0.0)
      equal(math.log(product, base), n + 0.0)
      product, n = product * base, n + 1
    end
  end
  equal(81 ^ 0.25, 3.0)
  equal(4 ^ 1.5, 8.0)
  equal(1.7 ^ 2.9, power(1.7, 2.9))
end)

test("zeros, infinities and NaN follow Annex F of the C standard", function()
  for _, case in ipairs {
    {nan, 0, 1.0}, {1, nan, 1.0}, {nan, 1, nan}, {2, nan, nan}, {-1, inf, 1.0}, {-1, -inf, 1.0}, {-8, 1 / 3, nan},
    {-1, 0.5, nan}, {-2, 3, -8.0}, {-2, 4, 16.0}, {-2, 1e300, inf}, {0.0, -1, inf}, {-0.0, -3, -inf}, {-0.0, 3, -0.0},
    {-0.0, 0.5, 0.0}, {-inf, 0.5, inf}, {-inf, 3, -inf}, {-inf, -3, -0.0}, {0.5, inf, 0.0}, {0.5, -inf, inf},
    {2, 1024, inf}, {2, -1076, 0.0}, {inf, -2, 0.0},
  } do
    equal(power(case[1], case[2]), case[3])
  end
  for _, case in ipairs {
    {0.0, 0.0, 0.0}, {-0.0, 0.0, -0.0}, {0.0, -0.0, math.pi}, {-0.0, -1, -math.pi}, {1, 0, math.pi / 2},
    {inf, inf, math.pi / 4}, {1, -inf, math.pi}, {-inf, 5, -math.pi / 2}, {nan, 1, nan},
  } do
    equal(math.atan(case[1], case[2]), case[3])
  end
  for _, case in ipairs {
    {"sin", -0.0, -0.0}, {"sin", inf, nan}, {"cos", 0, 1.0}, {"cos", nan, nan}, {"tan", -0.0, -0.0}, {"asin", 1.1, nan},
    {"asin", -0.0, -0.0}, {"acos", 1, 0.0}, {"exp", 0, 1.0}, {"exp", 710, inf}, {"exp", -inf, 0.0}, {"exp", nan, nan},
    {"log", 0, -inf}, {"log", 1, 0.0}, {"log", -1, nan}, {"log", inf, inf},
  } do
    equal(math[case[1]](case[2]), case[3])
  end
  equal(math.fmod(-1e22, 7), -4.0)
  equal(-1e22 % 7, 3.0)
end)
