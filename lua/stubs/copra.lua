---@meta copra
-- scripts/write-api writes this from api/copra.json.

---The order in which an animation shows its frames.
---
---In C: `cop_play_order`
---@alias cop.play_order
---| "default" # The animation's own, or else forward.
---| "forward" # From the first to the last.
---| "reverse" # From the last to the first.
---| "ping_pong" # There and back, with no frame shown twice at a turn. Each way counts as a loop.
---| "ping_pong_reverse" # The same, starting from the last.

---The axes along which a picture repeats.
---
---In C: `cop_tiling`
---@alias cop.tiling
---| "both" # The axes along which a picture repeats.
---| "x" # The axes along which a picture repeats.
---| "y" # The axes along which a picture repeats.
---| "none" # The axes along which a picture repeats.

---A collider's shape.
---
---In C: `cop_collider_type`
---@alias cop.collider_type
---| "box" # Of `size`, with corners of `radius`.
---| "circle" # It stays round however its node is scaled.
---| "capsule" # Fills its box, with round ends on the longer axis.
---| "polygon" # Convex or concave, in either direction, but not crossing or touching itself.
---| "chain" # A line through points, which bodies slide along without catching at them.
---| "none" # For a body that starts without a collider.

---How the frictions, or the bounces, of two colliders make one. If the two ask for different rules, the one that is later in this list is used.
---
---In C: `cop_combine`
---@alias cop.combine
---| "default" # The geometric mean for friction, and the greatest for bounce.
---| "geometric_mean" # The square root of their product.
---| "average" # Half their sum.
---| "least" # The smaller of the two: for ice, or for mud that stops any ball.
---| "product" # As in cocos2d-x and Chipmunk2D.
---| "greatest" # The larger of the two: for a tyre that grips anything.

---What moves a body.
---
---In C: `cop_body_type`
---@alias cop.body_type
---| "dynamic" # Moved by gravity, forces, contacts and joints. Moving its node teleports it.
---| "kinematic" # Follows its velocity or its node's moves, and pushes and carries dynamic bodies.
---| "static" # Stays where it is. Moving its node teleports it.

---All but keys that a control can be bound to. Each way of pushing a stick counts as a button.
---
---In C: `cop_bindable`
---@alias cop.bindable
---| "none" # An empty slot.
---| "mouse_left" # These are the buttons of `cop.pointer_button`.
---| "mouse_right" # These are the buttons of `cop.pointer_button`.
---| "mouse_middle" # These are the buttons of `cop.pointer_button`.
---| "mouse_back" # These are the buttons of `cop.pointer_button`.
---| "mouse_forward" # These are the buttons of `cop.pointer_button`.
---| "south" # These are those of `cop.gamepad_button`.
---| "east" # These are those of `cop.gamepad_button`.
---| "west" # These are those of `cop.gamepad_button`.
---| "north" # These are those of `cop.gamepad_button`.
---| "back" # These are those of `cop.gamepad_button`.
---| "guide" # These are those of `cop.gamepad_button`.
---| "start" # These are those of `cop.gamepad_button`.
---| "left_stick" # These are those of `cop.gamepad_button`.
---| "right_stick" # These are those of `cop.gamepad_button`.
---| "left_shoulder" # These are those of `cop.gamepad_button`.
---| "right_shoulder" # These are those of `cop.gamepad_button`.
---| "dpad_up" # These are those of `cop.gamepad_button`.
---| "dpad_down" # These are those of `cop.gamepad_button`.
---| "dpad_left" # These are those of `cop.gamepad_button`.
---| "dpad_right" # These are those of `cop.gamepad_button`.
---| "left_stick_left" # These are the ways of each `cop.axis`.
---| "left_stick_right" # These are the ways of each `cop.axis`.
---| "left_stick_up" # These are the ways of each `cop.axis`.
---| "left_stick_down" # These are the ways of each `cop.axis`.
---| "right_stick_left" # These are the ways of each `cop.axis`.
---| "right_stick_right" # These are the ways of each `cop.axis`.
---| "right_stick_up" # These are the ways of each `cop.axis`.
---| "right_stick_down" # These are the ways of each `cop.axis`.
---| "left_trigger" # These are the ways of each `cop.axis`.
---| "right_trigger" # These are the ways of each `cop.axis`.

---What a player holds.
---
---In C: `cop_device`
---@alias cop.device
---| "keyboard" # With the mouse.
---| "gamepad" # Any of them.
---| "touch" # It has no bindings: on-screen controls name what they feed.

---`IN` starts gently, `OUT` is its mirror image and ends gently, and `IN_OUT` joins the two. Each of those starts at exactly 0 and ends at exactly 1.
---
---In C: `cop_easing`
---@alias cop.easing
---| "linear" # A steady speed.
---| "in_sine" # These follow a quarter of a sine wave: the gentlest.
---| "out_sine" # These follow a quarter of a sine wave: the gentlest.
---| "in_out_sine" # These follow a quarter of a sine wave: the gentlest.
---| "in_quad" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "out_quad" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_out_quad" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_cubic" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "out_cubic" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_out_cubic" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_quart" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "out_quart" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_out_quart" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_quint" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "out_quint" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_out_quint" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_power" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "out_power" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_out_power" # These are the time to the power of 2, 3, 4, 5 and `cop.curve.amount`.
---| "in_expo" # These double ten times on the way.
---| "out_expo" # These double ten times on the way.
---| "in_out_expo" # These double ten times on the way.
---| "in_circle" # These follow a quarter of a circle.
---| "out_circle" # These follow a quarter of a circle.
---| "in_out_circle" # These follow a quarter of a circle.
---| "in_back" # These go past their gentle end, by about a tenth of the way.
---| "out_back" # These go past their gentle end, by about a tenth of the way.
---| "in_out_back" # These go past their gentle end, by about a tenth of the way.
---| "in_elastic" # These swing about their gentle end, as on a spring.
---| "out_elastic" # These swing about their gentle end, as on a spring.
---| "in_out_elastic" # These swing about their gentle end, as on a spring.
---| "in_bounce" # These bounce three times at their gentle end.
---| "out_bounce" # These bounce three times at their gentle end.
---| "in_out_bounce" # These bounce three times at their gentle end.
---| "bezier" # A cubic in time whose four control values are `cop.curve.points`.
---| "css_bezier" # CSS's cubic-bezier(), with `cop.curve.points` as x1, y1, x2, y2.

---The effects, each with its uniforms.
---
---In C: `cop_effect_type`
---@alias cop.effect_type
---| "blur" # Gaussian. `radius` (12) is how far it spreads, which is three standard deviations.
---| "glow" # Lightens by a blur of what is brighter than `threshold` (0.6, of 1), times `intensity` (1). `radius` (32) is as for a blur.
---| "color_grade" # In order: `brightness` (0) is added, `contrast` (1) and `saturation` (1) multiply, `hue` (0) turns, and `tint` (white) multiplies. Then, if it is set, the texture `lookup` is applied by `lookup_amount` (1). That is a row of N squares of N pixels a side: red grows to the right in each, green downward, and blue from square to square.
---| "vignette" # Blends towards `tint` (black), from nothing at `inner` (0.4) of the way out to `amount` (0.7) in the corners.
---| "pixelate" # Squares whose side is `size` (8).
---| "waves" # Sways by `amplitude` (6), in waves of `wavelength` (120) that travel along `angle` (90, which is down), at `frequency` (0.5) a second.
---| "ripple" # Rings of `amplitude` (5) and `wavelength` (40) spread from `center` at `frequency` (1) a second, and die away at `radius`.
---| "lens" # Magnifies by `zoom` (2) at `center`, and by less and less out to `radius`.
---| "twirl" # Turns by `angle` (180) at `center`, and by less and less out to `radius`.
---| "bloom" # Bright things shine, with a tight core and a wide skirt that dies away at `radius` (192). A colour shines more as its brightest channel goes from `threshold` (0.7) to 1, and starts gently `knee` (0.1) below that. `intensity` (1) multiplies the light.

---How updating and drawing share time. The same input gives the same frames in each.
---
---In C: `cop_loop`
---@alias cop.loop
---| "single" # One thread: update, draw, present.
---| "lockstep" # The next update overlaps the wait for the display.
---| "pipelined" # The next update overlaps drawing too, for one more frame of latency.

---Where frames are drawn.
---
---In C: `cop_display`
---@alias cop.display
---| "window" # Paced by the clock.
---| "offscreen" # Draws with GL, but needs no display. `cop.run()` steps 1/60 s a frame, unpaced.
---| "none" # The same with no GL. All game logic still runs.

---How a texture is sampled when it is not drawn at its own size.
---
---In C: `cop_filter`
---@alias cop.filter
---| "default" # For an engine, linear. For a texture, the engine's.
---| "linear" # Smooth.
---| "nearest" # For pixel art.

---How the design size is fitted into the window. It always lies in the middle.
---
---In C: `cop_fit`
---@alias cop.fit
---| "letterbox" # As large as fits, with black bars.
---| "stretch" # Stretched to fill the window.
---| "crop" # As small as fills the window, so two edges are cut off.
---| "expand" # As large as fits, with more of the world in place of the bars.
---| "fixed_width" # Its width fills the window, and the height shows more or less.
---| "fixed_height" # The other way round.
---| "fixed_size" # One pixel a unit, with bars or cut off.
---| "whole_pixels" # The largest whole multiple that fits, with bars. For pixel art.
---| "none" # One point a unit, so a larger window shows more. For tools.

---These are requests to the system, which may refuse them.
---
---In C: `cop_thread_priority`
---@alias cop.thread_priority
---| "normal" # These are requests to the system, which may refuse them.
---| "low" # These are requests to the system, which may refuse them.
---| "high" # These are requests to the system, which may refuse them.

---What happened, and which member of `cop.event` tells more.
---
---In C: `cop_event_type`
---@alias cop.event_type
---| "custom" # `custom`: from `cop.emit()`.
---| "lifecycle" # `lifecycle`. Paused nodes hear it too.
---| "after_update" # Not sent while the director is paused.
---| "after_visit" # The scenes have been drawn, but not yet the notification node.
---| "after_draw" # The frame's drawing is complete.
---| "key" # `key`: began when pressed, changed when it repeats, ended when released.
---| "text" # `text`: what was typed, after `cop.text_input.start()`.
---| "composition" # `text`: what an input method has so far. Empty when it is done.
---| "pointer" # `pointer`: a finger or the mouse went down. A listener that claims it also hears it move, and then exactly one of ended and cancelled.
---| "pointers" # `pointers`: all that changed together, after the listeners above, without those that were swallowed.
---| "hover" # `pointer`: the mouse came over the owner, moved on it, or left.
---| "wheel" # `pointer`, whose `delta` is in notches: right and down are positive.
---| "gamepad" # `gamepad`: began when plugged in, ended when unplugged.
---| "gamepad_button" # `gamepad`: began when pressed, ended when released.
---| "gamepad_axis" # `gamepad`
---| "acceleration" # `acceleration`
---| "tap" # `gesture`: ended.
---| "double_tap" # `gesture`: ended. Each of its two taps is a tap as well.
---| "hold" # `gesture`: began after half a second at rest, changed, then ended or cancelled.
---| "drag" # `gesture`: began, changed, then ended or cancelled.
---| "swipe" # `gesture`: ended.
---| "pinch" # `gesture`: began, changed, then ended or cancelled.

---How far a press or a gesture has come. `cop.event_type` tells what each means for each event.
---
---In C: `cop_phase`
---@alias cop.phase
---| "began" # It went down, or was recognised.
---| "changed" # It moved or repeated.
---| "ended" # It was let go.
---| "cancelled" # It was taken away, so do not act on it.

---The first four come straight after on_start. Focus and suspension each alternate strictly.
---
---In C: `cop_lifecycle`
---@alias cop.lifecycle
---| "create" # Once, first of all.
---| "start" # Once, before the first frame.
---| "surface_created" # Also after a lost GL context, whose textures are already back.
---| "surface_changed" # The size, the density, the safe area, or full screen.
---| "focus_lost" # Everything held has been released, and every pointer cancelled.
---| "focus_gained" # Only after a loss: the engine starts with the focus.
---| "suspend" # Minimised, hidden or in the background: no frames until the resume.
---| "resume" # No time has passed since the suspend.
---| "destroy" # Just before on_stop.

---These are what the engine can load, and first, what it cannot.
---
---In C: `cop_file_type`
---@alias cop.file_type
---| "unknown" # These are what the engine can load, and first, what it cannot.
---| "image" # These are what the engine can load, and first, what it cannot.
---| "sheet" # These are what the engine can load, and first, what it cannot.
---| "map" # These are what the engine can load, and first, what it cannot.
---| "font" # These are what the engine can load, and first, what it cannot.
---| "emitter" # These are what the engine can load, and first, what it cannot.
---| "sound" # These are what the engine can load, and first, what it cannot.
---| "shader" # These are what the engine can load, and first, what it cannot.
---| "world" # These are what the engine can load, and first, what it cannot.
---| "skeleton" # These are what the engine can load, and first, what it cannot.

---How a font's glyphs are kept.
---
---In C: `cop_font_type`
---@alias cop.font_type
---| "built_in" # See `cop.font.built_in()`.
---| "outline" # TrueType or OpenType.
---| "bitmap" # BMFont.
---| "distance_field" # BMFont with SDF or MSDF pages.

---A box turns and skews with its node. A circle stays round, and keeps its scaled area.
---
---In C: `cop_hitbox_type`
---@alias cop.hitbox_type
---| "box" # A box turns and skews with its node. A circle stays round, and keeps its scaled area.
---| "circle" # A box turns and skews with its node. A circle stays round, and keeps its scaled area.

---What the inspector shows.
---
---In C: `cop_inspector_panel`
---@alias cop.inspector_panel
---| "nodes" # The tree, and one node's properties.
---| "time" # Each phase of the last 120 frames.
---| "batches" # The draw calls, and why each is needed.
---| "textures" # With their sizes and memory.

---Keys by their place on the keyboard, named as on a US layout: WASD is the same four keys everywhere. The values are USB usage codes, and keys with no name here arrive under theirs. A shortcut goes by the `meaning` in `cop.event`. For what was typed, listen for text.
---
---In C: `cop_key`
---@alias cop.key
---| "none" # An empty slot, in a def.
---| "a" # These are the main block's keys, by what a US keyboard has in that place.
---| "b" # These are the main block's keys, by what a US keyboard has in that place.
---| "c" # These are the main block's keys, by what a US keyboard has in that place.
---| "d" # These are the main block's keys, by what a US keyboard has in that place.
---| "e" # These are the main block's keys, by what a US keyboard has in that place.
---| "f" # These are the main block's keys, by what a US keyboard has in that place.
---| "g" # These are the main block's keys, by what a US keyboard has in that place.
---| "h" # These are the main block's keys, by what a US keyboard has in that place.
---| "i" # These are the main block's keys, by what a US keyboard has in that place.
---| "j" # These are the main block's keys, by what a US keyboard has in that place.
---| "k" # These are the main block's keys, by what a US keyboard has in that place.
---| "l" # These are the main block's keys, by what a US keyboard has in that place.
---| "m" # These are the main block's keys, by what a US keyboard has in that place.
---| "n" # These are the main block's keys, by what a US keyboard has in that place.
---| "o" # These are the main block's keys, by what a US keyboard has in that place.
---| "p" # These are the main block's keys, by what a US keyboard has in that place.
---| "q" # These are the main block's keys, by what a US keyboard has in that place.
---| "r" # These are the main block's keys, by what a US keyboard has in that place.
---| "s" # These are the main block's keys, by what a US keyboard has in that place.
---| "t" # These are the main block's keys, by what a US keyboard has in that place.
---| "u" # These are the main block's keys, by what a US keyboard has in that place.
---| "v" # These are the main block's keys, by what a US keyboard has in that place.
---| "w" # These are the main block's keys, by what a US keyboard has in that place.
---| "x" # These are the main block's keys, by what a US keyboard has in that place.
---| "y" # These are the main block's keys, by what a US keyboard has in that place.
---| "z" # These are the main block's keys, by what a US keyboard has in that place.
---| "1" # These are the main block's keys, by what a US keyboard has in that place.
---| "2" # These are the main block's keys, by what a US keyboard has in that place.
---| "3" # These are the main block's keys, by what a US keyboard has in that place.
---| "4" # These are the main block's keys, by what a US keyboard has in that place.
---| "5" # These are the main block's keys, by what a US keyboard has in that place.
---| "6" # These are the main block's keys, by what a US keyboard has in that place.
---| "7" # These are the main block's keys, by what a US keyboard has in that place.
---| "8" # These are the main block's keys, by what a US keyboard has in that place.
---| "9" # These are the main block's keys, by what a US keyboard has in that place.
---| "0" # These are the main block's keys, by what a US keyboard has in that place.
---| "enter" # These are the main block's keys, by what a US keyboard has in that place.
---| "escape" # These are the main block's keys, by what a US keyboard has in that place.
---| "backspace" # These are the main block's keys, by what a US keyboard has in that place.
---| "tab" # These are the main block's keys, by what a US keyboard has in that place.
---| "space" # These are the main block's keys, by what a US keyboard has in that place.
---| "minus" # These are the main block's keys, by what a US keyboard has in that place.
---| "equals" # These are the main block's keys, by what a US keyboard has in that place.
---| "left_bracket" # These are the main block's keys, by what a US keyboard has in that place.
---| "right_bracket" # These are the main block's keys, by what a US keyboard has in that place.
---| "backslash" # These are the main block's keys, by what a US keyboard has in that place.
---| "semicolon" # These are the main block's keys, by what a US keyboard has in that place.
---| "apostrophe" # These are the main block's keys, by what a US keyboard has in that place.
---| "grave" # These are the main block's keys, by what a US keyboard has in that place.
---| "comma" # These are the main block's keys, by what a US keyboard has in that place.
---| "period" # These are the main block's keys, by what a US keyboard has in that place.
---| "slash" # These are the main block's keys, by what a US keyboard has in that place.
---| "caps_lock" # These are the main block's keys, by what a US keyboard has in that place.
---| "f1" # These lie above and to the right of the main block.
---| "f2" # These lie above and to the right of the main block.
---| "f3" # These lie above and to the right of the main block.
---| "f4" # These lie above and to the right of the main block.
---| "f5" # These lie above and to the right of the main block.
---| "f6" # These lie above and to the right of the main block.
---| "f7" # These lie above and to the right of the main block.
---| "f8" # These lie above and to the right of the main block.
---| "f9" # These lie above and to the right of the main block.
---| "f10" # These lie above and to the right of the main block.
---| "f11" # These lie above and to the right of the main block.
---| "f12" # These lie above and to the right of the main block.
---| "print_screen" # These lie above and to the right of the main block.
---| "scroll_lock" # These lie above and to the right of the main block.
---| "pause" # These lie above and to the right of the main block.
---| "insert" # These lie above and to the right of the main block.
---| "home" # These lie above and to the right of the main block.
---| "page_up" # These lie above and to the right of the main block.
---| "delete" # These lie above and to the right of the main block.
---| "end" # These lie above and to the right of the main block.
---| "page_down" # These lie above and to the right of the main block.
---| "right" # These lie above and to the right of the main block.
---| "left" # These lie above and to the right of the main block.
---| "down" # These lie above and to the right of the main block.
---| "up" # These lie above and to the right of the main block.
---| "num_lock" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_divide" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_multiply" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_minus" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_plus" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_enter" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_1" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_2" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_3" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_4" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_5" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_6" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_7" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_8" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_9" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_0" # These are on the keypad, and are the same with Num Lock on or off.
---| "keypad_period" # These are on the keypad, and are the same with Num Lock on or off.
---| "iso_backslash" # These are the extra key beside the left Shift of a European keyboard, and the context menu's.
---| "menu" # These are the extra key beside the left Shift of a European keyboard, and the context menu's.
---| "left_control" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "left_shift" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "left_alt" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "left_super" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "right_control" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "right_shift" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "right_alt" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| "right_super" # These are the modifiers. Super is the Windows or Command key, and Alt is Option.
---| integer

---These are the mouse's buttons. A finger counts as the left one.
---
---In C: `cop_pointer_button`
---@alias cop.pointer_button
---| "left" # These are the mouse's buttons. A finger counts as the left one.
---| "right" # These are the mouse's buttons. A finger counts as the left one.
---| "middle" # These are the mouse's buttons. A finger counts as the left one.
---| "back" # These are the mouse's buttons. A finger counts as the left one.
---| "forward" # These are the mouse's buttons. A finger counts as the left one.

---These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---
---In C: `cop_gamepad_button`
---@alias cop.gamepad_button
---| "south" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "east" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "west" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "north" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "back" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "guide" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "start" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "left_stick" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "right_stick" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "left_shoulder" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "right_shoulder" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "dpad_up" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "dpad_down" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "dpad_left" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.
---| "dpad_right" # These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing it in.

---These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---
---In C: `cop_axis`
---@alias cop.axis
---| "left_x" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---| "left_y" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---| "right_x" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---| "right_y" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---| "left_trigger" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.
---| "right_trigger" # These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger.

---How the lines of a text line up in its box. The anchor places the box as a whole.
---
---In C: `cop_align`
---@alias cop.align
---| "start" # Left for a paragraph that runs left to right, and otherwise right.
---| "left" # These hold whichever way the paragraph runs.
---| "center" # These hold whichever way the paragraph runs.
---| "right" # These hold whichever way the paragraph runs.
---| "end" # The side that it is read towards.

---Which way a paragraph runs. Words of the other direction still run their own way inside it.
---
---In C: `cop_text_direction`
---@alias cop.text_direction
---| "auto" # That of its first letter.
---| "left_to_right" # As English.
---| "right_to_left" # As Arabic and Hebrew.

---Where something goes in more room than it needs. Start and end swap where the layout runs right to left.
---
---In C: `cop_placement`
---@alias cop.placement
---| "default" # Each field that takes one says what this is.
---| "start" # These leave it at its own size.
---| "center" # These leave it at its own size.
---| "end" # These leave it at its own size.
---| "stretch" # It fills the room. As `justify`, the gaps do.

---What a pin keeps a node against.
---
---In C: `cop_pin_target`
---@alias cop.pin_target
---| "safe_area" # `cop.screen.safe_bounds()`. In a HUD, the part of that which the HUD covers.
---| "screen" # The same for `cop.screen.bounds()`.
---| "parent" # The parent's box.

---The shape of a light. Those that have a direction shine along their own x axis, which is to the right.
---
---In C: `cop_light_type`
---@alias cop.light_type
---| "point" # All round, out to its radius.
---| "spot" # The same, within a cone.
---| "directional" # Everywhere, from one side, as the sun does.
---| "ambient" # Everywhere, with no direction and no shadows.
---| "textured" # As its picture, which fills its box. Naming a picture makes a point light this.

---What part of a tile collides.
---
---In C: `cop_tile_collision`
---@alias cop.tile_collision
---| "auto" # Its shapes from Tiled's collision editor, or its whole cell if it has none.
---| "shapes" # Its shapes, or nothing.
---| "whole" # Its whole cell.

---What a property holds. An enum is text or an integer, with a `custom_type`.
---
---In C: `cop_map_property_type`
---@alias cop.map_property_type
---| "text" # Tiled's "string".
---| "int" # These are in `number`, where true is 1.
---| "float" # These are in `number`, where true is 1.
---| "bool" # These are in `number`, where true is 1.
---| "color" # It is in `color`.
---| "file" # `text` is a path that the engine can load, or a URL as it was written.
---| "object" # `number` is an object's id, or 0.
---| "class" # These have `members`.
---| "list" # These have `members`.

---These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---
---In C: `cop_map_shape`
---@alias cop.map_shape
---| "rectangle" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "ellipse" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "capsule" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "point" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "polygon" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "polyline" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "tile" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.
---| "text" # These are the shapes of Tiled's tools. A polygon and a polyline have `points`, and the rest fill their `size`.

---What a layer holds.
---
---In C: `cop_map_layer_type`
---@alias cop.map_layer_type
---| "tile" # Tiles, in `cells`.
---| "object" # `objects`.
---| "image" # One `image`.
---| "group" # The layers whose `group` it is.

---The shape of a map's grid.
---
---In C: `cop_map_orientation`
---@alias cop.map_orientation
---| "orthogonal" # Rectangles.
---| "isometric" # Diamonds, whose rows and columns run aslant.
---| "staggered" # Diamonds, with every other row or column shifted.
---| "hexagonal" # Hexagons, shifted in the same way.
---| "oblique" # Parallelograms: each row, or each column, is shifted from the one before.

---These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row.
---
---In C: `cop_map_order`
---@alias cop.map_order
---| "right_down" # These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row.
---| "right_up" # These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row.
---| "left_down" # These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row.
---| "left_up" # These are the orders in which orthogonal and oblique maps are drawn: along each row, and then row by row.

---What the cells with some value are to colliders, hitboxes and paths.
---
---In C: `cop_value_role`
---@alias cop.value_role
---| "solid" # A wall, unless the def makes the whole layer one-way or a sensor.
---| "one_way" # It stops only what comes down on it.
---| "sensor" # It is met, and stops nothing.
---| "none" # It is never met.

---Where one level lies, as seen from another.
---
---In C: `cop_map_side`
---@alias cop.map_side
---| "left" # These share a stretch of an edge.
---| "right" # These share a stretch of an edge.
---| "top" # These share a stretch of an edge.
---| "bottom" # These share a stretch of an edge.
---| "corner" # They touch only at a corner.
---| "overlap" # They overlap, at one depth.
---| "above" # These overlap, and its depth is greater or less by one.
---| "below" # These overlap, and its depth is greater or less by one.

---How the edges and the centre fill their room.
---
---In C: `cop_slice_fill`
---@alias cop.slice_fill
---| "stretch" # One copy, as long as it must be.
---| "tile" # Repeated, and the last tile is cut short.
---| "tile_whole" # Repeated, and stretched a little so that none is cut.

---The usual anchor points, for defs.
---
---In C: `cop_anchor`
---@alias cop.anchor
---| "default" # The centre.
---| "top_left" # These are the box's corners, the middles of its sides, and its centre.
---| "top" # These are the box's corners, the middles of its sides, and its centre.
---| "top_right" # These are the box's corners, the middles of its sides, and its centre.
---| "left" # These are the box's corners, the middles of its sides, and its centre.
---| "center" # These are the box's corners, the middles of its sides, and its centre.
---| "right" # These are the box's corners, the middles of its sides, and its centre.
---| "bottom_left" # These are the box's corners, the middles of its sides, and its centre.
---| "bottom" # These are the box's corners, the middles of its sides, and its centre.
---| "bottom_right" # These are the box's corners, the middles of its sides, and its centre.

---How a node's pixels join what is behind them.
---
---In C: `cop_blend`
---@alias cop.blend
---| "normal" # They cover it, by their alpha.
---| "add" # They are added: for light and fire.
---| "multiply" # They darken it: for shadows.
---| "screen" # They lighten it, more gently than adding.

---What a node was made as.
---
---In C: `cop_node_type`
---@alias cop.node_type
---| "node" # From `cop.node()`. So are the engine's own nodes, and a camera's HUD.
---| "custom" # From `cop.custom_node()`.
---| "scene" # These come from the `_create` function of the same name.
---| "overlay" # These come from the `_create` function of the same name.
---| "sprite" # These come from the `_create` function of the same name.
---| "rectangle" # These come from the `_create` function of the same name.
---| "label" # These come from the `_create` function of the same name.
---| "camera" # These come from the `_create` function of the same name.
---| "shape" # These come from the `_create` function of the same name.
---| "mesh" # These come from the `_create` function of the same name.
---| "nine_slice" # These come from the `_create` function of the same name.
---| "progress" # These come from the `_create` function of the same name.
---| "streak" # These come from the `_create` function of the same name.
---| "backdrop" # These come from the `_create` function of the same name.
---| "emitter" # These come from the `_create` function of the same name.
---| "tilemap" # These come from the `_create` function of the same name.
---| "row" # These come from the `_create` function of the same name.
---| "column" # These come from the `_create` function of the same name.
---| "grid" # These come from the `_create` function of the same name.
---| "spacer" # These come from the `_create` function of the same name.
---| "text_block" # These come from the `_create` function of the same name.
---| "panel" # These come from the `_create` function of the same name.
---| "button" # These come from the `_create` function of the same name.
---| "toggle" # These come from the `_create` function of the same name.
---| "radio_group" # These come from the `_create` function of the same name.
---| "chooser" # These come from the `_create` function of the same name.
---| "slider" # These come from the `_create` function of the same name.
---| "progress_bar" # These come from the `_create` function of the same name.
---| "menu" # These come from the `_create` function of the same name.
---| "dialog" # These come from the `_create` function of the same name.
---| "scroll_view" # These come from the `_create` function of the same name.
---| "list" # These come from the `_create` function of the same name.
---| "page_view" # These come from the `_create` function of the same name.
---| "text_field" # These come from the `_create` function of the same name.
---| "binding_button" # These come from the `_create` function of the same name.
---| "touch_stick" # These come from the `_create` function of the same name.
---| "touch_pad" # These come from the `_create` function of the same name.
---| "touch_button" # These come from the `_create` function of the same name.
---| "map_layer" # A layer of a tilemap, of any type.
---| "list_row" # A row that a list has made.
---| "radio_option" # A child of a radio group.
---| "scroll_bars" # The child that draws the bars of a widget that scrolls.
---| "hitbox_outlines" # From `cop.hitboxes.create_debug_node()`.
---| "physics_outlines" # From `physics:create_debug_node()`.
---| "rig" # From `cop.rig()`.
---| "light" # From `cop.light()`.

---The first four always come in this order and in whole rounds, parents before children.
---
---In C: `cop_node_event`
---@alias cop.node_event
---| "enter" # The node is now in a running scene.
---| "transition_finished" # Its scene has arrived; without a transition, straight after entering.
---| "exit_began" # It is about to leave.
---| "exit" # It is no longer in a running scene, but may enter again.
---| "cleanup" # It is being destroyed, or its scene has left the stack. Once, unless it enters again.

---Whether a node shows where its mask draws, or where that does not.
---
---In C: `cop_mask_side`
---@alias cop.mask_side
---| "inside" # Whether a node shows where its mask draws, or where that does not.
---| "outside" # Whether a node shows where its mask draws, or where that does not.

---What stands still. A paused node is drawn, but its actions and tasks wait and it hears only lifecycle events.
---
---In C: `cop_pause_mode`
---@alias cop.pause_mode
---| "none" # Nothing, unless a node above holds it.
---| "all" # The node and all beneath it.
---| "children" # All beneath it, but not the node.
---| "self" # The node alone.

---How particles move.
---
---In C: `cop_particle_motion`
---@alias cop.particle_motion
---| "gravity" # Thrown, and then pulled and slowed.
---| "radius" # Round the place of birth, from one distance to another.

---Where particles are born, around the emitter's origin.
---
---In C: `cop_emitter_shape`
---@alias cop.emitter_shape
---| "point" # At the origin itself.
---| "circle" # Anywhere in the ellipse of `shape_size`.
---| "ring" # On its edge.
---| "rectangle" # Anywhere in the box of `shape_size`.

---What particles stay with once they are born.
---
---In C: `cop_particle_space`
---@alias cop.particle_space
---| "world" # The scene: a moving emitter leaves a trail.
---| "parent" # The emitter's parent, such as a layer that scrolls.
---| "local" # The emitter.

---These are the engine's own white pictures, for an emitter that is given none.
---
---In C: `cop_particle_picture`
---@alias cop.particle_picture
---| "glow" # These are the engine's own white pictures, for an emitter that is given none.
---| "disc" # These are the engine's own white pictures, for an emitter that is given none.
---| "square" # These are the engine's own white pictures, for an emitter that is given none.
---| "puff" # These are the engine's own white pictures, for an emitter that is given none.
---| "star" # These are the engine's own white pictures, for an emitter that is given none.
---| "bubble" # These are the engine's own white pictures, for an emitter that is given none.

---Settings that need no file, sized for a screen about 720 units high.
---
---In C: `cop_particle_preset`
---@alias cop.particle_preset
---| "default" # The fountain, where nothing else is given.
---| "fountain" # Blue drops, thrown up.
---| "fire" # A flame about 50 units wide.
---| "smoke" # Grey puffs that rise and swell.
---| "explosion" # One burst.
---| "sparks" # A spray of streaks, as from a grinder.
---| "rain" # It falls about 800 units, from a line that is 1,400 wide.
---| "snow" # Likewise, but slowly.
---| "confetti" # One burst.
---| "bubbles" # They rise from a line that is 90 wide.
---| "sparkle" # Golden stars, in a circle that is 140 wide.
---| "vortex" # A spiral that draws inward.
---| "trail" # For an emitter that moves.

---How a search ended.
---
---In C: `cop_path_status`
---@alias cop.path_status
---| "failed" # After an error.
---| "found" # The path reaches `to`.
---| "blocked" # There is no way.
---| "gave_up" # It came to `max_cells`.

---The way that the shown part grows.
---
---In C: `cop_progress_type`
---@alias cop.progress_type
---| "right" # These are bars, which start at the opposite edge.
---| "left" # These are bars, which start at the opposite edge.
---| "up" # These are bars, which start at the opposite edge.
---| "down" # These are bars, which start at the opposite edge.
---| "left_and_right" # These grow from the middle.
---| "up_and_down" # These grow from the middle.
---| "outward" # These grow from the middle.
---| "clockwise" # These sweep round from `start_angle`.
---| "counterclockwise" # These sweep round from `start_angle`.

---The ways in which a view scrolls.
---
---In C: `cop_scroll_axes`
---@alias cop.scroll_axes
---| "vertical" # The view is a column.
---| "horizontal" # The view is a row, and not a column.
---| "both" # A column whose children may be wider than it is.

---The shape that blocks the light. One that is taken from the node follows its changes.
---
---In C: `cop_shadow_caster_type`
---@alias cop.shadow_caster_type
---| "auto" # A polygon if the def has points, a box if it has a size, and a circle if it has a radius. Otherwise a map layer's collision shapes, a shape node's outline, the node's hitbox if it has one, or else its box.
---| "box" # Of `size`, with corners of `radius`.
---| "circle" # Of `radius`, or the largest in its box.
---| "capsule" # Fills its box, with round ends on the longer axis.
---| "polygon" # Convex or concave, in either direction.
---| "polyline" # A line through points, which blocks light from both sides.
---| "hitbox" # The node's hitbox, and nothing while it has none.

---How a stroke ends: at its last point, or half its width beyond.
---
---In C: `cop_cap`
---@alias cop.cap
---| "butt" # How a stroke ends: at its last point, or half its width beyond.
---| "round" # How a stroke ends: at its last point, or half its width beyond.
---| "square" # How a stroke ends: at its last point, or half its width beyond.

---How a stroke turns a corner. A mitre that would be more than four widths long is bevelled.
---
---In C: `cop_join`
---@alias cop.join
---| "miter" # How a stroke turns a corner. A mitre that would be more than four widths long is bevelled.
---| "bevel" # How a stroke turns a corner. A mitre that would be more than four widths long is bevelled.
---| "round" # How a stroke turns a corner. A mitre that would be more than four widths long is bevelled.

---What a shape is made from.
---
---In C: `cop_shape_type`
---@alias cop.shape_type
---| "rectangle" # These fill their node's box.
---| "ellipse" # These fill their node's box.
---| "arc" # These fill their node's box.
---| "polyline" # Straight lines through points.
---| "polygon" # The same, back to the first.
---| "quadratic" # A first point, and then a control point and an end for each curve.
---| "cubic" # A first point, and then two control points and an end for each curve.
---| "spline" # A smooth curve through every point.

---What a bone does about a point.
---
---In C: `cop_bone_goal`
---@alias cop.bone_goal
---| "none" # Nothing: it is only turned and scaled.
---| "move_to" # It goes there: for the target of an IK constraint.
---| "aim_at" # It points there: for a head or a gun.

---What a slot can show. Only regions and meshes are drawn.
---
---In C: `cop_rig_attachment_type`
---@alias cop.rig_attachment_type
---| "none" # The slot is empty, or its bone is not active.
---| "region" # These are as in Spine.
---| "mesh" # These are as in Spine.
---| "bounding_box" # These are as in Spine.
---| "path" # These are as in Spine.
---| "point" # These are as in Spine.
---| "clipping" # These are as in Spine.

---How a file is kept in memory.
---
---In C: `cop_sound_mode`
---@alias cop.sound_mode
---| "automatic" # Streamed if it is longer than 10 seconds, or is tracker music.
---| "decoded" # Decoded once. It is the cheapest to play, and takes 4 bytes a sample.
---| "streamed" # The file's bytes stay in memory, and each voice decodes them as it plays.

---@alias cop.sound_group
---| "effects" # These name the first groups, only as a convention. The rest, below `cop.MAX_SOUND_GROUPS`, are the game's own.
---| "music" # These name the first groups, only as a convention. The rest, below `cop.MAX_SOUND_GROUPS`, are the game's own.
---| "speech" # These name the first groups, only as a convention. The rest, below `cop.MAX_SOUND_GROUPS`, are the game's own.
---| "interface" # These name the first groups, only as a convention. The rest, below `cop.MAX_SOUND_GROUPS`, are the game's own.
---| integer

---These are what a key can hold: nothing, or what the setter of that name gave it.
---
---In C: `cop_stored_type`
---@alias cop.stored_type
---| "nothing" # These are what a key can hold: nothing, or what the setter of that name gave it.
---| "int" # These are what a key can hold: nothing, or what the setter of that name gave it.
---| "number" # These are what a key can hold: nothing, or what the setter of that name gave it.
---| "bool" # These are what a key can hold: nothing, or what the setter of that name gave it.
---| "text" # These are what a key can hold: nothing, or what the setter of that name gave it.
---| "bytes" # These are what a key can hold: nothing, or what the setter of that name gave it.

---All but the first two come with an error.
---
---In C: `cop_save_status`
---@alias cop.save_status
---| "ok" # It has been read.
---| "missing" # There is no save of that name.
---| "newer" # A newer game or a newer Copra wrote it. It is left as it is.
---| "damaged" # It has been set aside, so it is missing from now on.
---| "failed" # It could not be read, this time.

---What a skin stands in for.
---
---In C: `cop_skin_part`
---@alias cop.skin_part
---| "button" # A normal one.
---| "primary_button" # These take that of a normal button if they have none.
---| "danger_button" # These take that of a normal button if they have none.
---| "panel" # A dialog's too.
---| "field" # Behind a text field, a list and a chooser's value.
---| "track" # Of a slider and a progress bar.
---| "fill" # The part of a track that is filled.
---| "knob" # Of a slider and a switch.
---| "switch_off" # These are a switch's track, a check box and a radio button, each off and on.
---| "switch_on" # These are a switch's track, a check box and a radio button, each off and on.
---| "check_off" # These are a switch's track, a check box and a radio button, each off and on.
---| "check_on" # These are a switch's track, a check box and a radio button, each off and on.
---| "radio_off" # These are a switch's track, a check box and a radio button, each off and on.
---| "radio_on" # These are a switch's track, a check box and a radio button, each off and on.
---| "scroll_bar" # The part that moves.
---| "selection" # Behind a list's selected row.
---| "dot_off" # Of a page view.
---| "dot_on" # The dot of the page that shows.
---| "focus" # Round the widget that has the focus.

---These are the states that a widget can be in. One with no skin of its own takes the normal one.
---
---In C: `cop_skin_state`
---@alias cop.skin_state
---| "normal" # These are the states that a widget can be in. One with no skin of its own takes the normal one.
---| "hovered" # These are the states that a widget can be in. One with no skin of its own takes the normal one.
---| "focused" # These are the states that a widget can be in. One with no skin of its own takes the normal one.
---| "pressed" # These are the states that a widget can be in. One with no skin of its own takes the normal one.
---| "disabled" # These are the states that a widget can be in. One with no skin of its own takes the normal one.

---What a transition looks like.
---
---In C: `cop_transition_type`
---@alias cop.transition_type
---| "fade" # Out to the colour and in again. An overlay fades in or out by itself.
---| "slide" # The new scene pushes the old one out.
---| "cross_fade" # Straight from one to the other.
---| "move_in" # The new scene covers the old one.
---| "move_out" # The old scene uncovers the new one.
---| "flip" # A card turns over, in perspective, with the new scene on its back.
---| "zoom_flip" # The same, drawing back to half its size as it turns.
---| "shrink_grow" # The old scene shrinks away as the new one grows.
---| "rotate_zoom" # The old scene spins away to a point, and the new one spins out of it.
---| "jump_zoom" # The old scene shrinks and hops off, and the new one hops on and grows.
---| "split_rows" # Rows of the old scene slide off to left and right in turn.
---| "split_columns" # Columns of it slide up and down.
---| "tiles" # Tiles of the old scene shrink away, in a wave.
---| "random_tiles" # They fade one by one, in a scattered order that is the same each time.
---| "bar_wipe" # A straight edge sweeps across. With several pieces, it is a Venetian blind.
---| "radial_wipe" # A clock's hand sweeps round from twelve.
---| "iris_open" # The new scene shows in a circle that grows.
---| "iris_close" # The old scene shows in a circle that shrinks.
---| "page_turn" # The old scene curls up and away.
---| "page_turn_back" # The new scene unrolls over the old one.

---These are as seen on the screen. A swipe is always one of the first four.
---
---In C: `cop_direction`
---@alias cop.direction
---| "left" # These are as seen on the screen. A swipe is always one of the first four.
---| "right" # These are as seen on the screen. A swipe is always one of the first four.
---| "up" # These are as seen on the screen. A swipe is always one of the first four.
---| "down" # These are as seen on the screen. A swipe is always one of the first four.
---| "up_left" # These are as seen on the screen. A swipe is always one of the first four.
---| "up_right" # These are as seen on the screen. A swipe is always one of the first four.
---| "down_left" # These are as seen on the screen. A swipe is always one of the first four.
---| "down_right" # These are as seen on the screen. A swipe is always one of the first four.

---What the player did to a widget.
---
---In C: `cop_feedback`
---@alias cop.feedback
---| "hover" # The mouse came over it.
---| "focus" # A key or a gamepad moved the focus to it.
---| "press" # Pressed or submitted it.
---| "change" # Changed its value.
---| "cancel" # Backed out of it.
---| "refuse" # Pressed it while it is disabled, or typed past its limit.

---Picks the size, the font and the colour from the theme.
---
---In C: `cop_text_role`
---@alias cop.text_role
---| "body" # At the theme's font size.
---| "title" # At its title size, in its heading font.
---| "heading" # At its heading size, in that font.
---| "note" # At its note size, and muted.

---How much a button stands out.
---
---In C: `cop_button_style`
---@alias cop.button_style
---| "normal" # In the theme's colour for controls.
---| "primary" # In the accent colour.
---| "danger" # For what cannot be undone.
---| "flat" # With no backdrop until it is pointed at.

---A key, a button or a direction.
---@alias cop.binding cop.key|cop.bindable

---@class cop.vec2.fields
---@field x number # A point, an offset or a size. The origin is at the top left, and y grows downward.
---@field y number # A point, an offset or a size. The origin is at the top left, and y grows downward.

---A point, an offset or a size. The origin is at the top left, and y grows downward.
---
---In C: `cop_vec2`
---@class (partial) cop.vec2: cop.vec2.fields

---@class cop.frame.fields
---@field image string # The path of an image, which stays cached.
---@field texture cop.texture # With no picture named, a sprite keeps its own and only the part changes.
---@field source cop.rect # In units, rounded to whole pixels. Default: all of the image.
---@field length number # In an animation, as a multiple of its time for a frame. Default: 1.
---@field sheet_file string # A path, cached.
---@field sheet cop.sheet # In place of `sheet_file`.
---@field frame string # A name in that sheet, or with none given, in the node's own. Default: its first.

---A picture for a sprite to show: `image` (a path, cached), `texture` or a sheet's frame, or a part of one.
---
---One that is read from a node names the picture as it was given, with no `length`. If that was by a handle that has been released, it has the file's path instead, or failing that the stale handle.
---
---In C: `cop_frame`
---@class (partial) cop.frame: cop.frame.fields

---@class cop.rect.fields
---@field x number # An upright rectangle, by its top left corner and its size.
---@field y number # An upright rectangle, by its top left corner and its size.
---@field width number # An upright rectangle, by its top left corner and its size.
---@field height number # An upright rectangle, by its top left corner and its size.

---An upright rectangle, by its top left corner and its size.
---
---In C: `cop_rect`
---@class (partial) cop.rect: cop.rect.fields

---An easing with its parameters, or a function.
---
---In C: `cop_curve`
---@class cop.curve
---@field easing? cop.easing # Default: linear.
---@field amount? number # The exponent of a power (default 2), the overshoot of back (1.70158, which `IN_OUT` multiplies by 1.525), or the period of elastic (0.3).
---@field points? number[] # For the two Bézier curves.
---@field fn? (fun(t: number): number) # If set, it is the curve.

---What `sprite:play_with()` plays, and how.
---
---In C: `cop_sprite_play_def`
---@class cop.sprite_play_def
---@field animation? string # Default: all the sheet's frames.
---@field sheet_file? string # This or `sheet`. Default: the sheet that the sprite last showed a frame of.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field speed? number # At 0 it stands still. Default: 1.
---@field loops? integer # How many times it plays, or `cop.PLAY_FOREVER`. Default: the animation's own.
---@field order? cop.play_order # Default: the animation's own.
---@field restart? boolean # Start again even if it is playing.
---@field on_frame? fun(sprite: cop.sprite, index: integer) # For every frame, however long the step, and for the first as time begins to pass.
---@field on_loop? fun(node: cop.any_node) # Between two loops.
---@field on_finish? fun(node: cop.any_node) # Once the last frame has had its time. An animation started here gets what is left.

---A colour, a gradient over it and a picture over both. With none of them it is white. The picture is named as in `cop.sprite_def`, and the fields from `position` on are as in `cop.node_def`: they place one copy of it.
---
---In C: `cop_backdrop_def`
---@class cop.backdrop_def
---@field color? cop.color|string # Default: none.
---@field gradient? cop.gradient # It runs from one side of the view to the other.
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field tiling? cop.tiling # See `cop.tiling`. Default: `"both"`.
---@field spacing? cop.vec2 # The gap between copies.
---@field parallax? cop.vec2|number # How much of the world's motion across the view the picture shares: with 0 it stays with the camera, and with 1 with the world. It is at its `position` when the camera looks at the middle of the design size. The node's children move with the picture, if there is one.
---@field velocity? cop.vec2 # It scrolls by itself, in its own units a second.
---@field size? cop.vec2 # Of one copy. Default: that of the picture.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---@class cop.gradient.fields
---@field angle number # The way that it runs: 0 is to the right and 90 is down.
---@field stops cop.gradient_stop[]

---Colours that blend along a direction. With no stops there is none.
---
---In C: `cop_gradient`
---@class (partial) cop.gradient: cop.gradient.fields

---@class cop.gradient_stop.fields
---@field at number # From 0 to 1, and no less than the one before. If all are 0 they are evenly spaced.
---@field color cop.color|string # Literal, so it can be transparent.

---A colour at one place along a gradient. Two at the same place make a hard edge.
---
---In C: `cop_gradient_stop`
---@class (partial) cop.gradient_stop: cop.gradient_stop.fields

---How a body starts. By default it is dynamic, at rest, and has its node's box.
---
---In C: `cop_body_def`
---@class cop.body_def
---@field type? cop.body_type # See `cop.body_type`. Default: `"dynamic"`.
---@field collider? cop.collider_def # Its first. Default: the node's box.
---@field velocity? cop.vec2 # In units a second.
---@field angular_velocity? number # In degrees a second, clockwise.
---@field mass? number # Default: from its colliders' areas and densities.
---@field damping? number # Slows it by about this share of its speed each second.
---@field angular_damping? number # The same for its turning.
---@field gravity_scale? number # Default: 1.
---@field weightless? boolean # No gravity, whatever is given.
---@field fixed_rotation? boolean # No contact or joint turns it: for a character.
---@field no_sleep? boolean # Keep simulating it when it has come to rest.
---@field bullet? boolean # Dynamic bodies stop it at their surfaces, even just after it has been knocked.
---@field contacts? cop.contact_handler # Hears of its own contacts.
---@field inertia? number # As `body.inertia` gives it. Default: from its mass and its colliders.
---@field center_x? number # Default: from its colliders.
---@field center_y? number # Default: from its colliders.
---@field max_speed? number # As `body:set_max_speed()` takes it. Default: no limit.
---@field max_angular_speed? number # The same, in degrees a second.

---A collider's shape is in its node's own space, so it is scaled and mirrored with the node.
---
---In C: `cop_collider_def`
---@class cop.collider_def
---@field type? cop.collider_type # See `cop.collider_type`. Default: `"box"`.
---@field size? cop.vec2 # Of a box or a capsule, centred on the node's origin. Default: the node's box, as it is now.
---@field radius? number # Of a circle (default: the largest in the box), a box's corners or a chain's line.
---@field offset? cop.vec2 # Moves the shape.
---@field rotation? number # Turns it first.
---@field closed? boolean # Joins a chain's last point to its first.
---@field material? cop.physics_material # See `cop.physics_material`.
---@field sensor? boolean # It reports contacts, but stops nothing and weighs nothing.
---@field one_way? boolean # It holds only what lands on it from its node's top.
---@field layers? integer # Bits that say what it is. Default: 1.
---@field layer_mask? integer # The layers that it meets. Each of two must be in the other's. Default: all.
---@field group? integer # Colliders with the same group, other than 0, never meet.
---@field points? cop.vec2[] # Of a polygon or a chain.

---@class cop.physics_material.fields
---@field friction number # Default: 0.6.
---@field frictionless boolean # No friction, whatever is given, and whatever it meets.
---@field bounce number # The share of its speed that it keeps, from 0 to 1.
---@field density number # The mass of a square metre. Default: 1.
---@field surface_speed number # Its surface runs clockwise at this speed, as a conveyor belt does.
---@field friction_combine cop.combine # With the friction of what it meets. Default: their geometric mean.
---@field bounce_combine cop.combine # With the bounce of what it meets. Default: the greater.

---How a collider behaves where it meets another.
---
---In C: `cop_physics_material`
---@class (partial) cop.physics_material: cop.physics_material.fields

---The functions run after the world's step, and may do anything. A contact that one of them has put an end to, by destroying or switching off a party, is not announced to those that have yet to hear of it.
---
---In C: `cop_contact_handler`
---@class cop.contact_handler
---@field on_begin? fun(contact: cop.contact) # When two colliders start to touch. Either function may be nil.
---@field on_end? fun(contact: cop.contact) # Once for each that began, unless the handler's own body is gone.

---Two colliders that touch, as seen from `node`. No handle in it is ever stale.
---
---In C: `cop_contact`
---@class cop.contact
---@field node cop.any_node # The body whose handler or query this is.
---@field other cop.any_node # When a contact has ended, nil if that is because this body is gone.
---@field collider cop.collider # Likewise.
---@field other_collider cop.collider # Likewise.
---@field point cop.vec2 # Where they touch, in the physics world's space.
---@field normal cop.vec2 # The way in which `other` pushes `node`: (0, -1) for a floor.
---@field impulse number # How hard, in this step.
---@field speed number # At which the two were closing.
---@field sensor boolean # One of the two is a sensor.

---@class cop.transform.fields
---@field a number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---@field b number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---@field c number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---@field d number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---@field tx number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---@field ty number # Maps (x, y) to (a x + c y + tx, b x + d y + ty).

---Maps (x, y) to (a x + c y + tx, b x + d y + ty).
---
---In C: `cop_transform`
---@class (partial) cop.transform: cop.transform.fields

---Where a camera looks, and how it moves. The fields from `rotation` to `hidden` are as in `cop.node_def`.
---
---In C: `cop_camera_def`
---@class cop.camera_def
---@field position? cop.vec2 # Default: the middle of the design size, or under any other node, that node's origin.
---@field zoom? number # Default: 1.
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field viewport? cop.rect # As fractions of the screen: {0, 0, 0.5f, 1} is the left half. Default: all of it.
---@field bounds? cop.rect # The view stays inside, or is centred on them if they are smaller. Default: none.
---@field follow? cop.node # A node to chase.
---@field offset? cop.vec2 # From that node to the point that the camera aims at.
---@field dead_zone? cop.vec2 # The size of a box around the middle, in which that point moves freely.
---@field smoothing? cop.smoothing # See `cop.smoothing`.
---@field layer_mask? integer # Which nodes it shows: see `node:set_layers()`. Default: all.
---@field snap? boolean # Scroll by whole pixels of the surface, in step with the node that it follows.
---@field background? cop.color|string # Fills the viewport first. Default: nothing.
---@field view_size? cop.vec2 # How much of the world it shows at a zoom of 1, whatever the size of its viewport, which then shows more along one axis. Give only `y` to fix the height alone, or only `x`. Default: as much as the viewport's own size.

---@class cop.smoothing.fields
---@field half_life number # In each such time it covers half of the way that is left.
---@field max_speed cop.vec2 # In units a second along each axis. Default: no limit.
---@field max_zoom_speed number # The same for the zoom.

---How a camera catches up with its position and its zoom. All zero is at once.
---
---In C: `cop_smoothing`
---@class (partial) cop.smoothing: cop.smoothing.fields

---A control's name, and the bindings that it starts with.
---
---In C: `cop_control_def`
---@class cop.control_def
---@field name? string # From 1 to 63 bytes.
---@field keys? cop.key[] # Any one of them, or of the buttons, works it.
---@field buttons? cop.bindable[] # Those of the mouse take the keyboard's slots after `keys`.
---@field player? integer # From 1 to `cop.MAX_GAMEPADS`: only that player's gamepad works it. Default: any gamepad.
---@field group? integer # Bindings clash only within a group, so that walking and driving can share keys.
---@field dead_zone? number # How much of a stick's or a trigger's travel is ignored, below 1. Default: 0.2.

---Callbacks for one control. `priority` is as in `cop.listener_def`.
---
---In C: `cop_control_listener_def`
---@class cop.control_listener_def
---@field name? string # Of the control.
---@field on_press? fun(node: cop.any_node) # Either may be nil.
---@field on_release? fun(node: cop.any_node) # Either may be nil.
---@field priority? integer # Lower hears first. At 0, the frontmost owner does.

---Which binding a capture is to replace.
---
---In C: `cop_control_capture_def`
---@class cop.control_capture_def
---@field name? string # Of the control.
---@field device? cop.device # The keyboard or a gamepad.
---@field slot? integer # From 0 to below `cop.BINDING_SLOTS`.
---@field fn? fun(owner: cop.any_node, binding: cop.binding) # May be nil.
---@field on_refuse? fun(owner: cop.any_node, binding: cop.binding) # Hears of a press that would leave another control with no binding. The capture goes on waiting. May be nil.

---`device` and `slot` are as in `cop.control_capture_def`.
---
---In C: `cop_binding_button_def`
---@class cop.binding_button_def
---@field control? string # The name of the control.
---@field device? cop.device # The keyboard or a gamepad.
---@field slot? integer # From 0 to below `cop.BINDING_SLOTS`.
---@field prompt? string # Shown while it waits. Default: "Press a key", or for a gamepad "Press a button".
---@field name_of? (fun(binding: cop.binding): string?) # Translates a binding, or 0 for none. Default, and where it gives nil: `cop.binding.name()`, or a dash.
---@field on_change? fun(node: cop.binding_button) # The player has given it a new binding.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.
---@field refusal? string # Shown after a press that another control cannot do without. Default: `prompt` if that is given, or else "Already in use".

---The fields from `position` on are as in `cop.node_def`.
---
---In C: `cop_touch_stick_def`
---@class cop.touch_stick_def
---@field left? string # The controls that it feeds. Any may be nil.
---@field right? string # The controls that it feeds. Any may be nil.
---@field up? string # The controls that it feeds. Any may be nil.
---@field down? string # The controls that it feeds. Any may be nil.
---@field radius? number # Default: 80.
---@field area? cop.vec2 # Makes it float: its box has this size, and it moves from the middle to wherever a finger lands in that.
---@field touch_only? boolean # The engine shows it while `cop.controls.last_device()` is touch, and otherwise hides it.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.

---The fields are as in `cop.touch_stick_def`.
---
---In C: `cop_touch_pad_def`
---@class cop.touch_pad_def
---@field left? string # The controls that it feeds. Any may be nil.
---@field right? string # The controls that it feeds. Any may be nil.
---@field up? string # The controls that it feeds. Any may be nil.
---@field down? string # The controls that it feeds. Any may be nil.
---@field radius? number # Default: 80.
---@field no_diagonals? boolean # One way at a time.
---@field touch_only? boolean # The engine shows it while `cop.controls.last_device()` is touch, and otherwise hides it.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.

---The fields from `touch_only` on are as in `cop.touch_stick_def`.
---
---In C: `cop_touch_button_def`
---@class cop.touch_button_def
---@field control? string # The name of the control that it feeds.
---@field text? string|number # A letter or a short word. For an icon, give the button a child instead.
---@field radius? number # Default: 48.
---@field touch_only? boolean # The engine shows it while `cop.controls.last_device()` is touch, and otherwise hides it.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.

---What an overlay does to the scenes beneath it. By default they are drawn, but stand still and take no input.
---
---In C: `cop_overlay_def`
---@class cop.overlay_def
---@field hide_beneath? boolean # Do not draw them.
---@field update_beneath? boolean # Their actions and tasks go on.
---@field input_beneath? boolean # They hear input too, after the overlay.

---While a transition runs, in real time, both scenes update and neither takes input. One press of Back is kept, and the new scene hears it at the end.
---
---In C: `cop_transition_def`
---@class cop.transition_def
---@field type? cop.transition_type # See `cop.transition_type`. Default: `"fade"`.
---@field duration? number # Default: 0.5.
---@field direction? cop.direction # The way that the scenes, or the edge between them, travel. What spins goes clockwise for left and up, and anticlockwise for right and down.
---@field easing? cop.easing # Of its progress. Default: linear.
---@field color? cop.color|string # Shows where neither scene is, unless a scene stays beneath them. Default: black.
---@field shader? cop.shader # A transition of your own, in place of `type`: see shader.h.
---@field pieces? integer # Strips of a split (3), bars of a wipe (1), or tiles along the screen's shorter side (9).
---@field softness? number # The width of a wipe's or an iris's edge, in design units. Default: one pixel.
---@field offset? cop.vec2 # From the middle of the screen to that of an iris or a radial wipe, in design units.

---Give `image`, `texture`, or a sheet and a `frame`. The other fields are as in `cop.node_def`.
---
---In C: `cop_sprite_def`
---@class cop.sprite_def
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field size? cop.vec2 # Default: that of `source`.
---@field anchor? cop.anchor # Default: the pivot of each frame that it shows, or else the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field flip_x? boolean # Mirror the picture inside its box.
---@field flip_y? boolean # Mirror the picture inside its box.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field animation? string # One of the sheet's, to play from the start. `canvas:draw_sprite()` does not use it.

---Lengths are in the label's own units. The fields from `position` to `blend` are as in `cop.sprite_def` and `cop.node_def`.
---
---In C: `cop_label_def`
---@class cop.label_def
---@field text? string|number # Shown as it is. A newline starts a paragraph.
---@field font_size? number # The em, as in CSS. Default: 24, or a BMFont's own size.
---@field align? cop.align # See `cop.align`. Default: `"start"`.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.
---@field font_file? string # As for `cop.font.load()`. It stays cached.
---@field font? cop.font # In place of `font_file`. With neither, the engine's default font.
---@field markup? string # In place of `text`: text in which `[color=#ff8000]` or `[color=#ff800080]` colours all up to its `[/color]`, and `[[` is one bracket. Whatever else is in brackets is shown as it is.
---@field color? cop.color|string # Of the letters outside any span. Default: white. The tint multiplies this and all others.
---@field wrap_width? number # The width of the box, at which lines wrap. Default: that of the longest paragraph.
---@field max_lines? integer # Text that needs more ends in an ellipsis. Default: no limit.
---@field line_spacing? number # Times the font's line height. Default: 1.
---@field letter_spacing? number # Added after each grapheme, but not in scripts whose letters join.
---@field language? string # A BCP 47 tag, such as "ja" or "zh-TW". It picks glyphs, breaks and system fonts.
---@field direction? cop.text_direction # See `cop.text_direction`. Default: `"auto"`.
---@field outline_width? number # It lies outside the letters. Default: none.
---@field outline_color? cop.color|string # Default: black.
---@field shadow_offset? cop.vec2 # There is a shadow unless this is zero.
---@field shadow_color? cop.color|string # Default: black at 60%.
---@field reveal_rate? number # As for `label:reveal()`. Default: show all at once.
---@field spans? cop.text_span[] # For `text`.

---@class cop.text_span.fields
---@field start integer # In bytes. `end` is the first that is left out.
---@field finish integer # In bytes. `end` is the first that is left out.
---@field color cop.color|string # As in a def.

---A colour for the graphemes that start from offset `start` up to `end`. Of two spans, the later wins.
---
---In C: `cop_text_span`
---@class (partial) cop.text_span: cop.text_span.fields

---A callback for `node:on_draw()`.
---
---In C: `cop_draw_handler_def`
---@class cop.draw_handler_def
---@field fn? fun(node: cop.any_node, canvas: cop.canvas) # It gets the owner.
---@field above? boolean # Draw over the owner's scene instead of beneath it.

---What any node starts with. The defs of other kinds of node share these fields.
---
---In C: `cop_node_def`
---@class cop.node_def
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field size? cop.vec2 # Of its box, before scaling.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.

---What the engine asks of a kind of node. Any function may be nil. The table must outlive its nodes.
---
---In C: `cop_node_kind`
---@class cop.node_kind
---@field name? string # Shown by the inspector.
---@field draw? fun(node: cop.any_node, canvas: cop.canvas) # Draws in the node's own space, at its place in the order, with its tint, opacity, flash and blend mode. It is called in the order of the tree, and global z sorts what it drew afterwards.
---@field flip? fun(node: cop.any_node, x: boolean, y: boolean) # For the `cop.flip()` step.
---@field set_frame? fun(node: cop.any_node, frame: cop.frame) # For the `cop.animate()` step. The frame has a `texture`.
---@field bounded? boolean # It draws only inside its box, and only from its node's properties, so the engine need not call it while it is out of view, or in an idle frame.

---The counts of one frame are those of the last frame drawn, without the statistics overlay.
---
---In C: `cop_stats`
---@class cop.stats
---@field frames integer # Since the start.
---@field errors integer # Since the start.
---@field draw_hash integer # Over all frames so far, if `cop.engine_def.hash_draws` is set.
---@field contexts_created integer # GL contexts: one more after each loss.
---@field draw_calls integer # Of one frame.
---@field sprites integer # Sprites, rectangles and glyphs that were not culled.
---@field nodes integer # The game's living nodes, now.
---@field images integer # Distinct images in memory, now, the engine's own included.

---Averages over the last half second. They come from the wall clock, so only a replay gives the same again.
---
---In C: `cop_timing`
---@class cop.timing
---@field frame_rate number # Frames a second.
---@field work number # The seconds that a frame spends on updating and drawing.
---@field latency number # The seconds from gathering a frame's input to having presented it.

---What a listener hears, and in what order.
---
---In C: `cop_listener_def`
---@class cop.listener_def
---@field type? cop.event_type # The one type that it hears.
---@field name? string # Of a custom event.
---@field fn? fun(owner: cop.any_node, event: cop.event) # It must be given.
---@field priority? integer # Lower hears first. At 0, the frontmost owner does.
---@field hit_test? boolean # Hear pointers, hover, the wheel and gestures only where `node:hit_test()` passes.

---@class cop.event.fields
---@field type cop.event_type # See `cop.event_type`.
---@field phase cop.phase # See `cop.phase`.
---@field lifecycle cop.lifecycle # Which step, for `"lifecycle"`.
---@field custom cop.event_custom # From `cop.emit()`.
---@field key cop.event_key # For `"key"`.
---@field text cop.event_text # For text and compositions.
---@field pointer cop.pointer # For a pointer, hover and the wheel.
---@field pointers cop.event_pointers # For `"pointers"`.
---@field gamepad cop.event_gamepad # For the three gamepad events.
---@field acceleration cop.acceleration # See `cop.acceleration`.
---@field gesture cop.gesture # See `cop.gesture`.

---In C: `cop_event`
---@class (partial) cop.event: cop.event.fields

---@class cop.event_custom.fields
---@field name string # As it was emitted.
---@field data any # The sender's own.

---In C: `cop_event.custom`
---@class (partial) cop.event_custom: cop.event_custom.fields

---@class cop.event_key.fields
---@field code cop.key # By its place on the keyboard.
---@field modifiers integer # Bits such as `cop.MODIFIER_SHIFT`.
---@field meaning cop.key # By what it types on the player's layout, for shortcuts: `"z"` is the key that says Z, wherever that is. It is `code` for digits, for keys that type nothing and on layouts that are not Latin, and `"none"` for a character that has no key on a US layout.
---@field shortcut boolean # Ctrl is held, or on macOS Command, with no Alt or AltGr.

---In C: `cop_event.key`
---@class (partial) cop.event_key: cop.event_key.fields

---@class cop.event_text.fields
---@field utf8 string # It may be several characters.
---@field cursor integer # Of a composition, in characters.
---@field selected integer # Of a composition, in characters.

---In C: `cop_event.text`
---@class (partial) cop.event_text: cop.event_text.fields

---@class cop.pointer.fields
---@field id integer # A finger's number, or `cop.MOUSE_ID`.
---@field button cop.pointer_button # Left for a finger.
---@field position cop.vec2 # In the world of the listener's owner, like the next two.
---@field delta cop.vec2 # Since its last event. Zero in a cancel.
---@field start cop.vec2 # Where it went down. The camera that is there converts all three.
---@field screen cop.vec2 # The position in screen space.

---A finger, or one button of the mouse.
---
---In C: `cop_pointer`
---@class (partial) cop.pointer: cop.pointer.fields

---@class cop.event_pointers.fields
---@field items cop.pointer[] # Those that changed.

---In C: `cop_event.pointers`
---@class (partial) cop.event_pointers: cop.event_pointers.fields

---@class cop.event_gamepad.fields
---@field index integer # From 1. A pad keeps it until it is unplugged.
---@field button cop.gamepad_button # For `"gamepad_button"`.
---@field axis cop.axis # For `"gamepad_axis"`.
---@field value number # Where that axis is now.

---In C: `cop_event.gamepad`
---@class (partial) cop.event_gamepad: cop.event_gamepad.fields

---@class cop.acceleration.fields
---@field x number # These are metres a second squared, gravity included: x to the right, y down the screen, z out of it.
---@field y number # These are metres a second squared, gravity included: x to the right, y down the screen, z out of it.
---@field z number # These are metres a second squared, gravity included: x to the right, y down the screen, z out of it.

---These are metres a second squared, gravity included: x to the right, y down the screen, z out of it.
---
---In C: `cop_acceleration`
---@class (partial) cop.acceleration: cop.acceleration.fields

---@class cop.gesture.fields
---@field position cop.vec2 # In the owner's world. For a pinch, midway between the fingers.
---@field start cop.vec2 # Where it began.
---@field delta cop.vec2 # Since the gesture's last event: the deltas add up to the whole way.
---@field velocity cop.vec2 # In units a second.
---@field direction cop.direction # On the screen: of a swipe as it ends, or of a drag from its start.
---@field scale number # Of a pinch, since it began.
---@field rotation number # Of a pinch, since it began.
---@field screen cop.vec2 # The position and the delta in screen space: use these to move a camera.
---@field screen_delta cop.vec2 # The position and the delta in screen space: use these to move a camera.

---A tap, a hold, a drag, a swipe or a pinch.
---
---In C: `cop_gesture`
---@class (partial) cop.gesture: cop.gesture.fields

---Give `path`, or `bytes` and `size`.
---
---In C: `cop_mount_def`
---@class cop.mount_def
---@field path? string # A folder or a zip archive. It is looked for as any other path is.
---@field bytes? string # A zip archive, or with `name` a single file.
---@field name? string # The path that the single file is to have.
---@field under? string # The folder that the files are to appear in. Default: the top.
---@field fallback? boolean # Look here last, after the assets folder.
---@field density? number # Pixels a unit in its images, sheets, bitmap fonts and Tiled maps, from 1/16 to 16: 2 for art that was drawn at twice the size. Default: 1.

---The files for `cop.load.start()`, and who hears of them.
---
---In C: `cop_load_def`
---@class cop.load_def
---@field on_progress? fun(owner: cop.any_node, progress: cop.load_progress) # After each file, in the order of `paths`.
---@field on_finish? fun(owner: cop.any_node, progress: cop.load_progress) # After the last, whether or not some failed.
---@field paths? string[] # Any mix of the kinds in `cop.file_type`.

---How far a load has come. In `cop.load_def.on_progress`, the last three tell of the file that has just arrived.
---
---In C: `cop_load_progress`
---@class cop.load_progress
---@field count integer # Of the paths that it was given.
---@field done integer # Those that failed are done too.
---@field failed integer # So far.
---@field fraction number # `done` over `count`, or 1 if there is nothing to load.
---@field path string # Otherwise "".
---@field type cop.file_type # What the file turned out to be.
---@field error string # Nil unless the file failed. It has been reported as an error too.

---A font is named by at most one of `file` and `family`. With neither, it is the built-in font.
---
---In C: `cop_font_def`
---@class cop.font_def
---@field file? string # As for `cop.font.load()`.
---@field family? string # One that is installed, such as "Noto Serif", or "sans-serif", "serif" or "monospace". Where it is not, the system's nearest stands in: `font:describe()` tells which.
---@field face_index? integer # Which font of a collection, from 1.
---@field bold? boolean # Picks that style of a family, or moves a variable font's axes to it. An outline font that lacks it is thickened or slanted.
---@field italic? boolean # Picks that style of a family, or moves a variable font's axes to it. An outline font that lacks it is thickened or slanted.
---@field pixelated? boolean # For pixel fonts: no smoothing, and square pixels at any scale.
---@field distance_range? number # For a BMFont whose pages are distance fields, and whose file does not say so, as Hiero's: how many pixels the distances span, which is twice Hiero's spread.
---@field no_system_fallback? boolean # What those lack too shows as a box. Otherwise it comes from the built-in font, or else from the system's.
---@field instance? string # One of a variable font's named styles, such as "Condensed Light".
---@field fallbacks? cop.font[] # Tried in order for what the font lacks.
---@field axes? cop.font_variation[] # For a variable font. Each wins over `instance`, `bold` and `italic` on its own axis.

---A value for one axis of a variable font.
---
---In C: `cop_font_variation`
---@class cop.font_variation
---@field tag? string # "wght" for weight, "wdth" for width, "slnt" for slant, "opsz" for optical size, or one of the font's own.
---@field value? number # Within the axis's range, which `font:describe()` gives.

---The strings are never nil.
---
---In C: `cop_font_info`
---@class cop.font_info
---@field type cop.font_type # See `cop.font_type`.
---@field format string # "truetype", "opentype", "bmfont-text", "bmfont-xml", "bmfont-json", "bmfont-binary" or "built-in".
---@field family string # As the font names itself.
---@field style string # As the font names itself.
---@field size number # The default for its labels: a BMFont's own size, and otherwise 24.
---@field line_height number # At that size. The last two are from the baseline, and positive.
---@field ascent number # At that size. The last two are from the baseline, and positive.
---@field descent number # At that size. The last two are from the baseline, and positive.
---@field glyph_count integer # Its own, without those of its fallbacks.
---@field face_count integer # In its file: more than one in a collection.
---@field page_count integer # Of a BMFont.
---@field kerning_pair_count integer # Of a BMFont.
---@field distance_range number # In a distance field's pixels.
---@field has_color boolean # An outline font with coloured glyphs, such as emoji.
---@field pixelated boolean # It is drawn with no smoothing.
---@field axes cop.font_axis[] # Of a variable font.
---@field instances string[] # The names of a variable font's styles, for `cop.font_def.instance`.

---One of the ways in which a variable font can vary.
---
---In C: `cop_font_axis`
---@class cop.font_axis
---@field tag string # Such as "wght".
---@field name string # As the font names it, such as "Weight".
---@field min number # Its range, which includes both.
---@field max number # Its range, which includes both.
---@field initial number # The font's default.
---@field value number # Where this font is on it.

---A hitbox's shape, and what it meets. By default it is the node's box.
---
---In C: `cop_hitbox_def`
---@class cop.hitbox_def
---@field type? cop.hitbox_type # See `cop.hitbox_type`. Default: `"box"`.
---@field size? cop.vec2 # Of a box, centred on the node's origin. Default: the node's box, also as that changes.
---@field radius? number # Of a circle. Default: the largest in the box.
---@field offset? cop.vec2 # In the node's own space.
---@field layers? integer # Bits that say what it is. Default: 1.
---@field layer_mask? integer # The layers that its own queries look in. Default: all.

---Which shapes of a map's layer are met, and how.
---
---In C: `cop_map_hitboxes_def`
---@class cop.map_hitboxes_def
---@field tiles? cop.tile_collision # What part of each tile.
---@field layers? integer # Bits that say what it is. Default: 1.
---@field sensor? boolean # These mark the whole layer, as the map can.
---@field one_way? boolean # These mark the whole layer, as the map can.

---One result of a query.
---
---In C: `cop_hitbox_hit`
---@class cop.hitbox_hit
---@field node cop.any_node # What was found.
---@field normal cop.vec2 # Out of it: (0, -1) for a floor.
---@field depth number # Of an overlap: moving this far along the normal ends it.
---@field fraction number # Of a sweep or a ray: how far it went, from 0 to 1.
---@field cell cop.cell # The tile's, if a tile layer was met.
---@field object_id integer # The map's id of the object, if an object layer was met. Otherwise 0.
---@field sensor boolean # That tile or object is a sensor, and so stops nothing.

---@class cop.cell.fields
---@field x integer # These are a column and a row, as Tiled counts them. They can be negative in an infinite map.
---@field y integer # These are a column and a row, as Tiled counts them. They can be negative in an infinite map.

---These are a column and a row, as Tiled counts them. They can be negative in an infinite map.
---
---In C: `cop_cell`
---@class (partial) cop.cell: cop.cell.fields, cop.vec2

---Where a hinge is, and how far it turns.
---
---In C: `cop_pivot_joint_def`
---@class cop.pivot_joint_def
---@field anchor? cop.vec2 # On `node`. The other body is held by whichever of its points is there now.
---@field limited? boolean # `node` turns only between the two angles. If they are equal, the bodies are welded.
---@field min_angle? number # Clockwise, if it is `limited`.
---@field max_angle? number # Clockwise, if it is `limited`.
---@field collide? boolean # The two bodies still collide with each other.

---Two points that are kept apart. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_distance_joint_def`
---@class cop.distance_joint_def
---@field anchor? cop.vec2 # On `node` and on `other`.
---@field other_anchor? cop.vec2 # On `node` and on `other`.
---@field length? number # Default: the distance between the anchors now.
---@field rope? boolean # They may come nearer.
---@field collide? boolean # The two bodies still collide with each other.
---@field min_length? number # The nearest that a rope lets them come.

---Two points that spring back to a distance. The anchors and `collide` are as in `cop.distance_joint_def`.
---
---In C: `cop_spring_joint_def`
---@class cop.spring_joint_def
---@field anchor? cop.vec2 # On `node` and on `other`.
---@field other_anchor? cop.vec2 # On `node` and on `other`.
---@field length? number # At rest. Default: the distance between the anchors now.
---@field frequency? number # Swings a second, whatever the masses. Default: 2.
---@field damping? number # 0 swings for ever, and 1 just fails to overshoot.
---@field collide? boolean # The two bodies still collide with each other.

---A pin on one body, and a groove on the other. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_groove_joint_def`
---@class cop.groove_joint_def
---@field anchor? cop.vec2 # On `node`.
---@field from? cop.vec2 # The groove, on `other`.
---@field to? cop.vec2 # The groove, on `other`.
---@field collide? boolean # The two bodies still collide with each other.

---How fast and how hard a motor turns. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_motor_joint_def`
---@class cop.motor_joint_def
---@field speed? number # In degrees a second, clockwise.
---@field torque_limit? number # At 0 it runs free. Default: no limit.
---@field collide? boolean # The two bodies still collide with each other.

---Which way a body slides, how far, and what drives it. Its translation is how far it has slid along `axis` since the joint was made. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_prismatic_joint_def`
---@class cop.prismatic_joint_def
---@field anchor? cop.vec2 # On `node`.
---@field axis? cop.vec2 # In the space of `other`, and of any length. Default: to the right.
---@field limited? boolean # It slides only between the two translations.
---@field min_translation? number # If it is `limited`.
---@field max_translation? number # If it is `limited`.
---@field speed? number # Of its motor, in units a second. The motor is off unless this or a limit is given.
---@field force_limit? number # For the motor. Default: no limit.
---@field frequency? number # Of a spring back to where it began, as in `cop.spring_joint_def`. Default: none.
---@field damping? number # Of a spring back to where it began, as in `cop.spring_joint_def`. Default: none.
---@field collide? boolean # The two bodies still collide with each other.

---A wheel's suspension and motor. The defaults follow from the bodies, and suit a car of any size and mass. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_wheel_joint_def`
---@class cop.wheel_joint_def
---@field anchor? cop.vec2 # The axle, on the wheel.
---@field axis? cop.vec2 # Of the suspension, in the chassis's space. Default: down.
---@field travel? number # How far the wheel can move along it, either way. Default: the wheel's radius.
---@field frequency? number # Of the chassis as it bounces on all its wheels. Default: 2.
---@field damping? number # 0 swings for ever, and 1 just fails to overshoot. Default: 0.7.
---@field speed? number # Of its motor, in degrees a second, clockwise. The motor is off unless this or a limit is given.
---@field torque_limit? number # For the motor. Default: enough to accelerate this wheel's share of the vehicle at 10 metres a second squared.
---@field collide? boolean # The two bodies still collide with each other.

---An angle that a body springs back to. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_rotary_spring_joint_def`
---@class cop.rotary_spring_joint_def
---@field angle? number # At rest, clockwise.
---@field frequency? number # Swings a second, whatever the masses. Default: 2. As in `cop.spring_joint_def`, and about the pivot if one joins the same two bodies.
---@field damping? number # 0 swings for ever, and 1 just fails to overshoot. As in `cop.spring_joint_def`, and about the pivot if one joins the same two bodies.
---@field collide? boolean # The two bodies still collide with each other.

---Which way a ratchet turns, and where it catches. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_ratchet_joint_def`
---@class cop.ratchet_joint_def
---@field tooth? number # The degrees from one catch to the next. At 0 it catches anywhere.
---@field counterclockwise? boolean # The way in which `node` turns freely.
---@field collide? boolean # The two bodies still collide with each other.

---How two bodies turn together. `collide` is as in `cop.pivot_joint_def`.
---
---In C: `cop_gear_joint_def`
---@class cop.gear_joint_def
---@field ratio? number # The turns of `node` for one of `other`: negative for cogs that mesh. Default: 1.
---@field collide? boolean # The two bodies still collide with each other.

---Where a body is grabbed, and how firmly.
---
---In C: `cop_mouse_joint_def`
---@class cop.mouse_joint_def
---@field point? cop.vec2 # Where the body is held, and the first target, in the physics world's space.
---@field max_force? number # Default: enough to accelerate the body at 500 metres a second squared.

---What breaks a joint, and who hears of it. A jerk counts as its impulse spread over one fixed step.
---
---In C: `cop_breaking_def`
---@class cop.breaking_def
---@field force? number # As `joint:force()` measures it. Default: no force breaks it.
---@field torque? number # As `joint:torque()` does. Default: no torque breaks it.
---@field on_break? fun(broken: cop.broken_joint) # It may be nil.

---A joint that has just broken.
---
---In C: `cop_broken_joint`
---@class cop.broken_joint
---@field joint cop.joint # It has ended, so this serves only to tell which it was.
---@field node cop.any_node # As they were given when it was made.
---@field other cop.any_node # As they were given when it was made.
---@field point cop.vec2 # Its anchor on `node`, in the physics world's space.

---Outlines and shadows are not counted.
---
---In C: `cop_text_metrics`
---@class cop.text_metrics
---@field size cop.vec2 # Of the label's box.
---@field longest_line number # Its width.
---@field line_height number # From one baseline to the next.
---@field baseline number # The first, from the top of the box.
---@field line_count integer # After wrapping, and in the whole text.
---@field grapheme_count integer # After wrapping, and in the whole text.
---@field truncated boolean # `max_lines` cut it short.
---@field right_to_left boolean # Of the first paragraph.

---How a row, a column or a grid places its children. The fields from `position` on are as in ui.h.
---
---In C: `cop_layout_def`
---@class cop.layout_def
---@field gap? number # Between children. Default: the theme's.
---@field padding? number # Inside each edge.
---@field insets? cop.insets|number # Added to the padding.
---@field align? cop.placement # Of each child across the line, or in its cell. By default the widgets in a column or a grid fill its width, and all else is centred.
---@field justify? cop.placement # Of the children along the line, if none grows. Default: the start.
---@field columns? integer # Of a grid. Default: 2.
---@field direction? cop.text_direction # Default: the theme's.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---@class cop.insets.fields
---@field left number # These are distances inward from a rectangle's edges.
---@field top number # These are distances inward from a rectangle's edges.
---@field right number # These are distances inward from a rectangle's edges.
---@field bottom number # These are distances inward from a rectangle's edges.

---These are distances inward from a rectangle's edges.
---
---In C: `cop_insets`
---@class (partial) cop.insets: cop.insets.fields

---@class cop.layout_item_def.fields
---@field grow number # Its share of the room that is left along the line.
---@field min_size cop.vec2 # The least room that it gets.
---@field align cop.placement # Default: the layout's.
---@field ignored boolean # It takes no room and is left where it is, as a backdrop or a badge.

---How a layout treats one child.
---
---In C: `cop_layout_item_def`
---@class (partial) cop.layout_item_def: cop.layout_item_def.fields

---@class cop.pin_def.fields
---@field at cop.anchor # The corner or side that it keeps to, whatever its own anchor. Default: the centre.
---@field to cop.pin_target # See `cop.pin_target`. Default: `"safe_area"`.
---@field margin number # Kept from each edge.
---@field insets cop.insets|number # Added to the margin.
---@field offset cop.vec2 # Moves it from there.
---@field stretch_x boolean # Resize it to reach from margin to margin.
---@field stretch_y boolean # Resize it to reach from margin to margin.

---Where a pin keeps its node.
---
---In C: `cop_pin_def`
---@class (partial) cop.pin_def: cop.pin_def.fields

---The picture is named as in `cop.sprite_def`. The fields from `position` on are as in `cop.node_def`.
---
---In C: `cop_light_def`
---@class cop.light_def
---@field type? cop.light_type # See `cop.light_type`. Default: `"point"`.
---@field color? cop.color|string # It becomes the node's tint. Default: white.
---@field intensity? number # Multiplies the colour, from 0 to 1,000. Default: 1.
---@field radius? number # Of a point or a spot light. Default: 200.
---@field falloff? number # At the share `d` of the radius, the light is `1 - d * d` to this power. Less gives a harder rim. Default: 2.
---@field cone? number # A spot light's whole angle, in degrees, up to 360. Default: 60.
---@field cone_fade? number # The outer share of that angle over which it fades, up to 1. Default: 0.3.
---@field height? number # How far above the picture it hangs, for normal maps: a lower light gives a stronger relief. A directional light has risen this far in 100 units. Default: 50.
---@field layer_mask? integer # It lights the nodes that are on any of these layers. Default: all.
---@field no_shadows? boolean # It shines through shadow casters (shadow.h).
---@field shadow_softness? number # The radius of the lamp itself, which blurs a shadow more the further it falls. For a directional light, how far the blur spreads to each side at the shadow's end. Default: 0, for hard shadows.
---@field shadow_length? number # Of a directional light's shadows. Default: 100.
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field size? cop.vec2 # Of a textured light. Default: its picture's.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.

---A map with no file, for a generated level. Give `image` or `tileset`.
---
---In C: `cop_map_def`
---@class cop.map_def
---@field image? string # A grid of tiles, which are numbered from 1 along each row.
---@field tileset? string # A Tiled tileset, with its tiles' data, or an ".aseprite" file.
---@field tile_width? integer # Of the tiles in `image`.
---@field tile_height? integer # Of the tiles in `image`.
---@field margin? integer # Around and between them.
---@field spacing? integer # Around and between them.
---@field cell_width? integer # Default: a tile's.
---@field cell_height? integer # Default: a tile's.
---@field columns? integer # Default: the map is infinite.
---@field rows? integer # Default: the map is infinite.
---@field orientation? cop.map_orientation # See `cop.map_orientation`. Default: `"orthogonal"`.
---@field stagger_x? boolean # Every other column is shifted down, instead of every other row to the right.
---@field stagger_even? boolean # The even ones are shifted, instead of the odd ones.
---@field hex_side? integer # Default: half of the cell.
---@field layer? string # The name of its one tile layer, which is empty. Default: "tiles".
---@field skew_x? integer # Of an oblique map, as in `cop.map_info`.
---@field skew_y? integer # Of an oblique map, as in `cop.map_info`.

---A whole map, from `map:describe()`.
---
---In C: `cop_map_info`
---@class cop.map_info
---@field path string # Either may be "".
---@field class_name string # Either may be "".
---@field orientation cop.map_orientation # See `cop.map_orientation`.
---@field order cop.map_order # See `cop.map_order`.
---@field infinite boolean # Its tile layers grow as tiles are set.
---@field columns integer # As the file gives them. They do not bound an infinite map.
---@field rows integer # As the file gives them. They do not bound an infinite map.
---@field cells cop.cell_rect # All of a finite map, or what the tile layers of an infinite one cover.
---@field cell_width integer # In pixels. Tiles may be larger.
---@field cell_height integer # In pixels. Tiles may be larger.
---@field stagger_x boolean # Every other column is shifted down, instead of every other row to the right.
---@field stagger_even boolean # The even ones are shifted, instead of the odd ones.
---@field hex_side integer # The length of a hexagon's upright or level sides, in pixels.
---@field bounds cop.rect # Of `cells`, in pixels.
---@field canvas cop.rect # What tmxrasterizer 1.8 draws: about `bounds`, with room for the layers' offsets.
---@field background cop.color # All zero if it has none. A tilemap does not draw it.
---@field parallax_origin cop.vec2 # With the middle of the view here, no layer is shifted.
---@field properties table<string|integer, any>
---@field problem string # The first thing that the map lacks, or "". A missing image shows as a placeholder, and a missing tile as nothing.
---@field skew_x integer # In an oblique map, how many pixels each row lies to the right of the last, and each column below the last.
---@field skew_y integer # In an oblique map, how many pixels each row lies to the right of the last, and each column below the last.
---@field density number # The file's pixels a unit, which is its mount's density. Lengths have been divided by it, and those that are integers rounded, but not custom properties or how a tileset's image is cut up.
---@field project string # The file that gave the defaults of its classes, or "".
---@field tilesets cop.map_tileset[] # By rising `first_tile`, with those that only templates name at the end.
---@field layers cop.map_layer_info[] # All of them, back to front, with each group before what is in it.

---@class cop.cell_rect.fields
---@field x integer # These give a block of cells, by its first column and row, and how many of each it has.
---@field y integer # These give a block of cells, by its first column and row, and how many of each it has.
---@field width integer # These give a block of cells, by its first column and row, and how many of each it has.
---@field height integer # These give a block of cells, by its first column and row, and how many of each it has.

---These give a block of cells, by its first column and row, and how many of each it has.
---
---In C: `cop_cell_rect`
---@class (partial) cop.cell_rect: cop.cell_rect.fields

---Tiles from one image, or a collection of images.
---
---In C: `cop_map_tileset`
---@class cop.map_tileset
---@field name string # As in Tiled.
---@field class_name string # As in Tiled.
---@field path string # "" if it is in the map's own file.
---@field image string # "" for a collection of images.
---@field first_tile integer # The number in the map of its tile with id 0.
---@field tile_width integer # How `image` is cut up, in pixels.
---@field tile_height integer # How `image` is cut up, in pixels.
---@field margin integer # How `image` is cut up, in pixels.
---@field spacing integer # How `image` is cut up, in pixels.
---@field columns integer # How `image` is cut up, in pixels.
---@field offset cop.vec2 # Moves its tiles as they are drawn.
---@field object_anchor cop.anchor # The point of a tile object that is at its position.
---@field fits_cell boolean # Its tiles are drawn at the size of a cell.
---@field keeps_aspect boolean # A resized tile keeps its proportions.
---@field properties table<string|integer, any>
---@field tiles cop.map_tile[] # By rising id. A collection's ids may have gaps.

---One tile of a tileset.
---
---In C: `cop_map_tile`
---@class cop.map_tile
---@field tile integer # Its number in the map.
---@field id integer # In its tileset.
---@field tileset cop.map_tileset # The one that it is in.
---@field class_name string # Or "".
---@field image string # A path, which with `source` can make a sprite; "" if the image is embedded.
---@field source cop.rect # Where it lies in its image, in pixels.
---@field probability number # Its weight for Tiled's random brushes, 1 by default.
---@field properties table<string|integer, any>
---@field shapes cop.map_object[] # From the collision editor, in the tile's pixels.
---@field frames cop.map_frame[] # Of its animation, if it has one.

---@class cop.map_object.fields
---@field id integer # Unique among the objects of a map.
---@field name string # Or "".
---@field class_name string # Its own, its template's or its tile's.
---@field template_path string # Or "".
---@field shape cop.map_shape # See `cop.map_shape`.
---@field position cop.vec2 # In its layer's space, or in its tile's pixels.
---@field file_position cop.vec2 # As Tiled shows it. In an isometric or oblique map it runs along the grid.
---@field size cop.vec2 # In pixels.
---@field rotation number # About `position`.
---@field opacity number # From 0 to 1.
---@field hidden boolean # As the file has it, whatever a tilemap shows.
---@field transform cop.transform # From its own space to that of `position`. In its own space it fills (0, 0) to `size`, or follows `points`.
---@field tile integer # Of a tile object.
---@field tile_transform cop.transform # From that tile's pixels to the layer's space, flips included.
---@field text cop.map_text # Nil unless it is a text object.
---@field properties table<string|integer, any>
---@field pivot cop.vec2 # The point of its box that is at `position`, from (0, 0) to (1, 1).
---@field iid string # Of an LDtk entity: unique in its project. Otherwise "".
---@field points cop.vec2[] # Of a polygon or a polyline.
---@field tags string[] # Of an LDtk entity.

---An object of a layer, or a collision shape of a tile. What its template gives it is filled in.
---
---In C: `cop_map_object`
---@class (partial) cop.map_object: cop.map_object.fields

---@class cop.map_text.fields
---@field text string # A tilemap draws it in the engine's default font.
---@field font_family string # A tilemap draws it in the engine's default font.
---@field font_size number # In pixels.
---@field color cop.color # Of the letters.
---@field align cop.anchor # Where it lies in its object's box.
---@field wrap boolean # A tilemap uses only `wrap`.
---@field justify boolean # A tilemap uses only `wrap`.
---@field bold boolean # A tilemap uses only `wrap`.
---@field italic boolean # A tilemap uses only `wrap`.
---@field underline boolean # A tilemap uses only `wrap`.
---@field strikeout boolean # A tilemap uses only `wrap`.

---What a text object shows.
---
---In C: `cop_map_text`
---@class (partial) cop.map_text: cop.map_text.fields

---One frame of a tile's animation.
---
---In C: `cop_map_frame`
---@class cop.map_frame
---@field id integer # Of a tile in the same tileset.
---@field milliseconds integer # How long it shows.

---The offset, the parallax, the opacity and the tint are the layer's own. Those of its groups apply too.
---
---In C: `cop_map_layer`
---@class cop.map_layer_info
---@field type cop.map_layer_type # See `cop.map_layer_type`.
---@field id integer # It stays the same when the map is edited.
---@field name string # As in Tiled.
---@field class_name string # As in Tiled.
---@field group cop.map_layer_info # The one that it is in, or nil.
---@field offset cop.vec2 # In pixels; and as a factor, where 1 moves with the map.
---@field parallax cop.vec2 # In pixels; and as a factor, where 1 moves with the map.
---@field opacity number # These are what a tilemap gives the layer's node.
---@field tint cop.color # These are what a tilemap gives the layer's node.
---@field blend cop.blend # These are what a tilemap gives the layer's node.
---@field hidden boolean # These are what a tilemap gives the layer's node.
---@field cells cop.cell_rect # Of a tile layer. In an infinite map, the blocks of 16 by 16 that hold its tiles.
---@field tile_count integer # The cells that are not empty.
---@field sorts_objects boolean # They are drawn from the top down, and not in the file's order.
---@field image string # Of an image layer.
---@field image_size cop.vec2 # In pixels.
---@field repeat_x boolean # Its image repeats without end along that axis.
---@field repeat_y boolean # Its image repeats without end along that axis.
---@field properties table<string|integer, any>
---@field cell_width integer # In pixels. In LDtk they can differ from the map's.
---@field cell_height integer # In pixels. In LDtk they can differ from the map's.
---@field objects cop.map_object[] # In the file's order.
---@field values cop.map_tile[] # Of an IntGrid: a tile that shows nothing for each value, whose `id` is the value and `class_name` its name.

---The fields from `material` on are as in `cop.collider_def` and `cop.body_def`, and apply to the whole layer.
---
---In C: `cop_map_colliders_def`
---@class cop.map_colliders_def
---@field tiles? cop.tile_collision # See `cop.tile_collision`. Default: `"auto"`.
---@field material? cop.physics_material # See `cop.physics_material`.
---@field sensor? boolean # It reports contacts, but stops nothing and weighs nothing.
---@field one_way? boolean # It holds only what lands on it from its node's top.
---@field layers? integer # Bits that say what it is. Default: 1.
---@field layer_mask? integer # The layers that it meets. Each of two must be in the other's. Default: all.
---@field contacts? cop.contact_handler # Hears of its own contacts.

---A whole world, from `map_world:describe()`.
---
---In C: `cop_map_world_info`
---@class cop.map_world_info
---@field path string # That it was loaded by.
---@field bounds cop.rect # Around all of them.
---@field levels cop.map_level[] # In the file's order.

---One level of a world.
---
---In C: `cop_map_level`
---@class cop.map_level
---@field name string # LDtk's identifier, which in a project of several worlds comes after its world's and a dot. In Tiled, the file's name without its extension.
---@field path string # What to load it by.
---@field iid string # In LDtk, it stays the same when the level is renamed. Otherwise "".
---@field world string # Which of a project's several worlds it is in, or "".
---@field position cop.vec2 # Where its tilemap goes.
---@field bounds cop.rect # In the world, in pixels.
---@field depth integer # Its storey in LDtk. A greater one is above.
---@field background cop.color # All zero if the world's file has none.
---@field properties table<string|integer, any> # Its fields in LDtk.

---A level that touches another.
---
---In C: `cop_map_neighbor`
---@class cop.map_neighbor
---@field level cop.map_level # Never nil.
---@field side cop.map_side # Of the level that was asked about.

---The picture is named as in `cop.sprite_def`, and is plain white by default. The rest is as in `cop.node_def`.
---
---In C: `cop_mesh_def`
---@class cop.mesh_def
---@field triangles? cop.triangles
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # Default: the vertices' own (0, 0).
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---@class cop.triangles.fields
---@field vertices cop.mesh_vertex[] # The triangles may be wound either way.
---@field indices integer[] # Three for each triangle. Default: each three vertices in turn.

---The geometry of a mesh.
---
---In C: `cop_triangles`
---@class (partial) cop.triangles: cop.triangles.fields

---@class cop.mesh_vertex.fields
---@field position cop.vec2 # In the node's own space.
---@field uv cop.vec2 # From 0 to 1 across the frame, trimmed margins included, wherever that is kept.
---@field color cop.color|string # Any other is literal, so a corner can be transparent.

---One corner.
---
---In C: `cop_mesh_vertex`
---@class (partial) cop.mesh_vertex: cop.mesh_vertex.fields

---The picture is named as in `cop.sprite_def`, and the fields from `position` on are as they are there.
---
---In C: `cop_nine_slice_def`
---@class cop.nine_slice_def
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field insets? cop.insets|number # In the untrimmed picture. Default: the sheet's, or else a third of each side.
---@field fill? cop.slice_fill # See `cop.slice_fill`. Default: `"stretch"`.
---@field border_scale? number # Enlarges the corners and the tiles. Default: 1.
---@field hollow? boolean # Leave the centre out.
---@field size? cop.vec2 # Default: the picture's. Where it is less than the corners, they shrink.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # Default: the pivot of each frame that it shows, or else the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field flip_x? boolean # Mirror the picture inside its box.
---@field flip_y? boolean # Mirror the picture inside its box.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---@class cop.particle_settings.fields
---@field rate number # Particles a second.
---@field burst integer # Particles all at once, at the start.
---@field burst_interval number # Seconds from one burst to the next, at least 0.001. Default: only one.
---@field duration number # Of emitting. Default: no end, unless one burst is all that there is.
---@field max_particles integer # None is born while this many live. Default: `cop.MAX_PARTICLES`.
---@field lifetime cop.varied|number # In seconds. Default: 1.
---@field shape cop.emitter_shape # See `cop.emitter_shape`. Default: `"point"`.
---@field shape_size cop.vec2 # Its whole width and height.
---@field space cop.particle_space # See `cop.particle_space`. Default: `"world"`.
---@field motion cop.particle_motion # See `cop.particle_motion`. Default: `"gravity"`.
---@field angle cop.varied|number # Of the throw, or of the first place on the circle: 0 is right, and 90 down.
---@field speed cop.varied|number # Of the throw, in units a second.
---@field gravity cop.vec2 # Along the axes of the particles' space, however the emitter turns.
---@field radial_acceleration cop.varied|number # Away from where the emitter was at the birth.
---@field tangential_acceleration cop.varied|number # Clockwise around it.
---@field drag number # Up to 50. Speed falls by a factor of e in 1 / `drag` seconds.
---@field start_radius cop.varied|number # From the place of birth.
---@field end_radius cop.varied|number # From the place of birth.
---@field keep_radius boolean # Each ends at the radius at which it started.
---@field orbit_speed cop.varied|number # Degrees a second.
---@field start_size cop.varied|number # The width. Default: 16.
---@field end_size cop.varied|number # The width. Default: 16.
---@field keep_size boolean # Each ends at the size at which it started.
---@field aspect number # The height over the width. Default: the picture's own.
---@field start_rotation cop.varied|number # Of its picture, in degrees.
---@field end_rotation cop.varied|number # Of its picture, in degrees.
---@field spin cop.varied|number # Degrees a second, on top of that.
---@field aligned boolean # A thrown particle's x axis follows its velocity, before any rotation.
---@field start_color cop.color|string # Alpha is not used. Default: white, and the colour at the start.
---@field end_color cop.color|string # Alpha is not used. Default: white, and the colour at the start.
---@field start_color_variance cop.color|string # Of red, green and blue, each by itself.
---@field end_color_variance cop.color|string # Of red, green and blue, each by itself.
---@field start_opacity cop.varied|number # Default: from 1 to 0.
---@field end_opacity cop.varied|number # Default: from 1 to 0.
---@field fade_in number # The share of its life over which each appears.
---@field blend cop.blend # If normal, the node's own blend mode applies.
---@field picture cop.particle_picture # Unless the emitter is given one.

---All that an emitter does. Lengths are in the emitter's units, and no number may be beyond a million. What has a start and an end goes evenly from one to the other over each particle's life.
---
---In C: `cop_particle_settings`
---@class (partial) cop.particle_settings: cop.particle_settings.fields

---@class cop.varied.fields
---@field value number # These give each particle its own number, evenly from `value - variance` to `value + variance`.
---@field variance number # These give each particle its own number, evenly from `value - variance` to `value + variance`.

---These give each particle its own number, evenly from `value - variance` to `value + variance`.
---
---In C: `cop_varied`
---@class (partial) cop.varied: cop.varied.fields

---Give at most one of `file`, `preset` and `settings`. The picture and the placing are as in `cop.sprite_def`.
---
---In C: `cop_emitter_def`
---@class cop.emitter_def
---@field file? string # A .plist or .pex, cached. The place on the screen that it holds is not used.
---@field preset? cop.particle_preset # See `cop.particle_preset`. Default: `"default"`.
---@field settings? cop.particle_settings
---@field image? string # This and the next four can name a picture to use instead.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field stopped? boolean # Wait for `emitter:start()` or `emitter:burst()`.
---@field prewarm? number # Begin as if it had run for this many seconds.
---@field seed? integer # Default: the next from the engine's seed.
---@field destroy_when_done? boolean # After `on_finish`, unless that sets it going again.
---@field on_finish? fun(node: cop.emitter) # Each time that it has stopped emitting and the last particle has gone.

---A world's gravity, scale and precision.
---
---In C: `cop_physics_def`
---@class cop.physics_def
---@field gravity? cop.vec2 # In units a second squared. Default: none. The Earth's is (0, 981).
---@field meter? number # The units in a metre, which sets the tolerances and the masses. Default: 100.
---@field iterations? integer # Of the solver, two to a sub-step, up to 1,000. More are stiffer. Default: 10.
---@field no_sleep? boolean # Keep simulating bodies that have come to rest.
---@field contacts? cop.contact_handler # Hears each contact once, after the handlers of its two bodies.
---@field time_scale? number # As `physics:set_time_scale()` takes it. Default: 1.

---What a query may find.
---
---In C: `cop_physics_filter`
---@class cop.physics_filter
---@field layer_mask? integer # The layers to look in. Default: all.
---@field sensors? boolean # Find sensors too.
---@field ignore? cop.node # A body to pass over.

---One result of a query.
---
---In C: `cop_physics_hit`
---@class cop.physics_hit
---@field node cop.any_node # That of the body.
---@field collider cop.collider # Which of its colliders.
---@field point cop.vec2 # On the collider's surface.
---@field normal cop.vec2 # Out of the collider.
---@field fraction number # How far a cast went, from 0 to 1.

---The picture is named as in `cop.sprite_def`, and is plain white by default. The rest is as in `cop.node_def`.
---
---In C: `cop_progress_def`
---@class cop.progress_def
---@field type? cop.progress_type # See `cop.progress_type`. Default: `"right"`.
---@field value? number # The share that is shown, clamped to 0..1.
---@field start_angle? number # Of a sweep, clockwise from twelve o'clock.
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field size? cop.vec2 # Default: that of the picture.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---@class cop.random_stream.fields
---@field state integer # Keep it, and the stream can go on from there.

---A sequence of random numbers, and how far it has come.
---
---In C: `cop_random_stream`
---@class (partial) cop.random_stream: cop.random_stream.fields

---A callback for each frame, or for each fixed step.
---
---In C: `cop_update_def`
---@class cop.update_def
---@field fn? fun(node: cop.any_node, seconds: number) # It gets the owner and the step.
---@field priority? integer # Lower runs first; equals run in order of registration.
---@field real_time? boolean # Ignore the time scale and the director's pause. Not for fixed updates.

---When a timer calls. For a single call, give `delay`, and `times` of 1.
---
---In C: `cop_timer_def`
---@class cop.timer_def
---@field fn? fun(node: cop.any_node, seconds: number) # Gets the time that it waited for: the delay, the interval or the frame's step.
---@field interval? number # Seconds between calls. Default: once a frame.
---@field delay? number # Seconds to the first call. Default: one interval.
---@field times? integer # The number of calls. Default: no end.
---@field real_time? boolean # Ignore the time scale and the director's pause.

---`gap` and `align` are as in `cop.layout_def`.
---
---In C: `cop_scroll_view_def`
---@class cop.scroll_view_def
---@field axes? cop.scroll_axes # See `cop.scroll_axes`. Default: `"vertical"`.
---@field padding? number # Inside each edge. Default: room for the focus ring.
---@field gap? number # Between children. Default: the theme's.
---@field align? cop.placement # Of each child across the line, or in its cell. By default the widgets in a column or a grid fill its width, and all else is centred.
---@field no_bars? boolean # Draw no scroll bars.
---@field on_scroll? fun(node: cop.scroll_view) # Once in each frame in which the player's scrolling moves it.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---A list's length, and the callbacks that fill its rows.
---
---In C: `cop_list_def`
---@class cop.list_def
---@field count? integer # How many items there are.
---@field fill_row? fun(row: cop.list_row, index: integer) # Makes a row show that item, whatever it showed before. For plain text, call `widget:set_text()` on it.
---@field make_row? fun(node: cop.list) # Gives a new row its children, once. A row lays them out as `cop.row()` does, after any text of its own.
---@field row_height? number # Default: the theme's height.
---@field on_change? fun(node: cop.list) # The selection has changed.
---@field on_press? fun(node: cop.list) # Enter was pressed on the selected row, or it was clicked when it was selected already.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---In C: `cop_page_view_def`
---@class cop.page_view_def
---@field no_dots? boolean # Leave out the dots that show which page it is on.
---@field on_change? fun(node: cop.page_view) # The player has turned to another page.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---Give `source` or `file`.
---
---In C: `cop_shader_def`
---@class cop.shader_def
---@field source? string # The GLSL itself.
---@field file? string # A path to it. It is reloaded as other files are, and the uniforms keep their values.
---@field name? string # For messages. Default: the file's.
---@field passes? integer # As an effect, it runs this many times, each on the last one's result. Default: 1.
---@field margin? number # As an effect, how far it reaches outside its node's box, in the node's units.

---A caster's shape is in its node's own space.
---
---In C: `cop_shadow_caster_def`
---@class cop.shadow_caster_def
---@field type? cop.shadow_caster_type # See `cop.shadow_caster_type`. Default: `"auto"`.
---@field size? cop.vec2 # Of its box, centred on the node's origin. Default: the node's box.
---@field radius? number # Of a circle, or of a box's corners.
---@field offset? cop.vec2 # Moves the shape.
---@field closed? boolean # Joins a polyline's last point to its first.
---@field tiles? cop.tile_collision # What part of each tile of a layer.
---@field includes_one_way? boolean # A layer's one-way shapes cast shadows too. Its sensors never do.
---@field shades_itself? boolean # Its own body is dark. Otherwise that is lit, and the shadow begins behind it.
---@field points? cop.vec2[] # Of a polygon or a polyline.

---@class cop.paint.fields
---@field fill cop.color|string # Default: none. An open shape is filled as if it were closed.
---@field stroke cop.color|string # Default: none. It is centred on the outline.
---@field width number # Of the stroke. Default: 1.
---@field cap cop.cap # See `cop.cap`.
---@field join cop.join # See `cop.join`.
---@field fill_to cop.color|string # Makes the fill a gradient, from one side of the shape to the other.
---@field fill_angle number # The way that it runs: 0 is to the right and 90 is down.

---A fill, and a stroke over it. The colours are as in a def. With neither, and for a nil paint, the shape is white: stroked if it is open or has a `width`, and otherwise filled.
---
---In C: `cop_paint`
---@class (partial) cop.paint: cop.paint.fields

---The fields from `position` on are as in `cop.node_def`.
---
---In C: `cop_shape_def`
---@class cop.shape_def
---@field type? cop.shape_type # See `cop.shape_type`. Default: `"rectangle"`.
---@field paint? cop.paint|cop.color|string # See `cop.paint`.
---@field size? cop.vec2 # Of a rectangle, an ellipse or an arc's ellipse. Default: twice `radius`.
---@field radius? number # Of a circle, or of all of a rectangle's corners.
---@field corners? cop.corners|number # In place of `radius`, for a rectangle.
---@field start_angle? number # Of an arc.
---@field sweep? number # Of an arc.
---@field closed? boolean # The stroke goes back to its start: for an arc, by way of the centre.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field anchor? cop.anchor # Default: the centre, or for a shape of points, their own (0, 0).
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # Default: normal.
---@field points? cop.vec2[]

---@class cop.corners.fields
---@field top_left number # These are the radii of a rectangle's corners. Those that do not fit shrink together.
---@field top_right number # These are the radii of a rectangle's corners. Those that do not fit shrink together.
---@field bottom_right number # These are the radii of a rectangle's corners. Those that do not fit shrink together.
---@field bottom_left number # These are the radii of a rectangle's corners. Those that do not fit shrink together.

---These are the radii of a rectangle's corners. Those that do not fit shrink together.
---
---In C: `cop_corners`
---@class (partial) cop.corners: cop.corners.fields

---Give `image` with a cell size or with columns and rows, for a grid. Or give `file`.
---
---In C: `cop_sheet_def`
---@class cop.sheet_def
---@field image? string # Its cells become the frames "0", "1" and so on, along each row.
---@field cell_size? cop.vec2 # In whole units. Default: what `columns` and `rows` leave.
---@field columns? integer # Default: as many cells as fit, or with no cell size, 1.
---@field rows? integer # Default: as many cells as fit, or with no cell size, 1.
---@field margin? cop.vec2 # Between the image's edges and the cells.
---@field spacing? cop.vec2 # Between cells.
---@field frame_count? integer # If the last row is not full. Default: every cell.
---@field file? string # As for `cop.sheet.load()`, but not cached.
---@field animations? string # A cocos animation list that names no sheet, for these frames.
---@field only_layers? string[] # The layers and groups of an ".aseprite" `file` to draw, even if the artist has hidden them. Each is a name, such as "sword", or a path, such as "items/sword". Default: all that are visible.
---@field hidden_layers? string[] # Those to leave out, named in the same way.

---Give `prefix`, or `frames`, or a range.
---
---In C: `cop_animation_def`
---@class cop.animation_def
---@field name? string # What `sprite:play()` is to know it by.
---@field prefix? string # The frames that are named this and a number, in the order of those numbers.
---@field first? integer # With neither of those, the index of the first of `frame_count` frames.
---@field frame_count? integer # Default for a range: all the rest.
---@field frame_rate? number # Frames a second. Default: the frames' own durations, or else 10.
---@field order? cop.play_order # Default: forward.
---@field loops? integer # How many times it plays, or `cop.PLAY_FOREVER`. Default: for ever.
---@field frames? string[] # The frames' names.

---A whole sheet.
---
---In C: `cop_sheet_info`
---@class cop.sheet_info
---@field format string # "cocos", "cocos-animations", "texturepacker", "aseprite", "libgdx", "starling", "gif" or "grid".
---@field variant string # "0" to "3" for cocos, "1" or "2" for its animations, "hash", "array" or "multiatlas" for JSON, "legacy" or "current" for libGDX, "rgba", "grayscale" or "indexed" for an ".aseprite" file, or "".
---@field scale number # What the packer says that it scaled the art by. It is not applied.
---@field page_count integer # For the calls that take an index.
---@field frame_count integer # For the calls that take an index.
---@field animation_count integer # For the calls that take an index.
---@field slice_count integer # For the calls that take an index.
---@field problem string # Why an Aseprite export's animations may be missing or wrong, or "". Asking for a missing one reports it.

---One of the images that frames were cut from. An ".aseprite" file or a GIF has one for each different picture.
---
---In C: `cop_sheet_page`
---@class cop.sheet_page
---@field image string # The path that was read.
---@field size cop.vec2 # In pixels.
---@field density number # Pixels a unit: 2 if an "@2x" file was chosen, or the mount's density.
---@field premultiplied boolean # The file's colours are multiplied by its alpha.

---One frame, as the file describes it.
---
---In C: `cop_sheet_frame`
---@class cop.sheet_frame
---@field name string # As in the file, with any extension.
---@field page integer # The index of its page.
---@field source cop.rect # As it lies on the page.
---@field rotation integer # How far the packer turned it, clockwise: 0, 90, 180 or 270.
---@field size cop.vec2 # Upright, before it was trimmed.
---@field trim cop.rect # Where its pixels lie in that.
---@field has_pivot boolean # The file gives one.
---@field pivot cop.vec2 # As a fraction of `size`, from the top left.
---@field insets cop.insets # For a nine-slice, or zeros.
---@field padding cop.insets # Around a nine-slice's content, or zeros.
---@field duration number # In seconds, or 0 if the sheet gives none.
---@field aliases string[] # Its other names.

---One animation, from the file or from `sheet:add_animation()`.
---
---In C: `cop_sheet_animation`
---@class cop.sheet_animation
---@field name string # For `sprite:play()`.
---@field order cop.play_order # See `cop.play_order`.
---@field loops integer # Or `cop.PLAY_FOREVER`.
---@field frames integer[] # The frames' indices. The index that equals the sheet's `frame_count` is an empty frame.
---@field durations number[] # The frames' times, in seconds.

---A named rectangle from Aseprite, such as a hit box. One that changes is listed again for each change.
---
---In C: `cop_sheet_slice`
---@class cop.sheet_slice
---@field name string # As in Aseprite.
---@field data string # The artist's text, or "".
---@field frame integer # The first frame for which it holds, as Aseprite's timeline counts them from 1.
---@field bounds cop.rect # In the untrimmed frame.
---@field insets cop.insets # From `bounds` to a nine-slice's centre, or zeros.
---@field has_pivot boolean # The file gives one.
---@field pivot cop.vec2 # From the top left of `bounds`.

---For a skeleton whose atlas has another name.
---
---In C: `cop_skeleton_def`
---@class cop.skeleton_def
---@field file? string # The path of the JSON.
---@field atlas? string # The path of its atlas. Default: as `cop.skeleton.load()` finds it.

---Give `file` or `skeleton`. The other fields are as in `cop.node_def`.
---
---In C: `cop_rig_def`
---@class cop.rig_def
---@field file? string # The path of a skeleton, which stays cached.
---@field skeleton? cop.skeleton # In place of `file`.
---@field skin? string # Default: only what is in no skin.
---@field animation? string # One to play from the start.
---@field fade? number # For all that it plays. Default: 0.2.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field flip_x? boolean # See `rig:set_flip()`.
---@field flip_y? boolean # See `rig:set_flip()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.
---@field on_event? fun(rig: cop.rig, event: cop.rig_event) # For the events of all that it plays.

---An event that the artist has keyed.
---
---In C: `cop_rig_event`
---@class cop.rig_event
---@field name string # As in Spine.
---@field animation string # The one that it is in.
---@field track integer # On which that plays.
---@field time number # Of its key, in seconds from the animation's start.
---@field integer integer # The artist's whole number, or 0.
---@field number number # The artist's other number, or 0.
---@field text string # The artist's text, or "".
---@field audio string # The path of its sound as the artist gave it, or "". The rig does not play it.
---@field volume number # For that sound: from 0 to 1, and from -1 at the left to 1.
---@field balance number # For that sound: from 0 to 1, and from -1 at the left to 1.

---What `rig:play_with()` plays, and how.
---
---In C: `cop_rig_play_def`
---@class cop.rig_play_def
---@field animation? string # Its name.
---@field track? integer # A higher one covers a lower one. Default: 0.
---@field loops? integer # How many times it plays. Default: `cop.PLAY_FOREVER`.
---@field speed? number # At 0 it stands still. Default: 1.
---@field fade? number # Default: the rig's, or none if no time has passed for the rig yet.
---@field queued? boolean # It waits for the others on its track to finish. One that plays for ever finishes as its loop ends, and is not queued behind itself.
---@field restart? boolean # Start again even if it is playing.
---@field hold? boolean # Keep its last pose once it has finished. Track 0 always does. Otherwise it fades out, in the rig's time.
---@field additive? boolean # It adds its movements to those of the tracks below, and does not replace them.
---@field on_event? fun(rig: cop.any_node, event: cop.rig_event) # For its own events, before the rig's callback has them.
---@field on_loop? fun(node: cop.any_node) # Between two loops.
---@field on_finish? fun(node: cop.any_node) # After the last. An animation that is started here gets what is left of the step.

---How the game takes over a bone. This comes after the animations, and before the skeleton's constraints.
---
---In C: `cop_bone_control_def`
---@class cop.bone_control_def
---@field bone? string # Its name.
---@field goal? cop.bone_goal # See `cop.bone_goal`. Default: `"none"`.
---@field point? cop.vec2 # In the world, where it stays as the rig moves.
---@field in_rig_space? boolean # `point` is in the rig's own space, as its children's positions are.
---@field rotation? number # Degrees to add, clockwise while the rig is not mirrored. A head whose bone points up looks at its goal with -90.
---@field max_turn? number # The most degrees that aiming turns it from its animation. Default: no limit.
---@field scale? cop.vec2|number # Multiplies its own.
---@field weight? number # How much all this counts, from 0 to 1. Default: 1.
---@field fade? number # How many seconds it takes to come in.

---A whole skeleton.
---
---In C: `cop_skeleton_info`
---@class cop.skeleton_info
---@field version string # Of the Spine that exported it, such as "4.2.22".
---@field atlas string # The path that was read.
---@field page_count integer # The atlas's images. Slots that are on one page can share a draw call.
---@field bone_count integer # For the calls that take an index.
---@field slot_count integer # For the calls that take an index.
---@field skin_count integer # For the calls that take an index.
---@field animation_count integer # For the calls that take an index.
---@field event_count integer # For the calls that take an index.
---@field problem string # What the file has that is left out, such as physics constraints, or "".

---One animation.
---
---In C: `cop_skeleton_animation`
---@class cop.skeleton_animation
---@field name string # For `rig:play()`.
---@field duration number # Of one loop, in seconds.

---One bone of a rig, as it is now.
---
---In C: `cop_rig_bone`
---@class cop.rig_bone
---@field name string # As in Spine.
---@field parent integer # Its index, which is lower, or nil.
---@field length number # Along its own x.
---@field active boolean # False if it belongs only to skins that the rig does not wear.
---@field transform cop.transform # From its space to the rig's.

---One slot of a rig, as it is now.
---
---In C: `cop_rig_slot`
---@class cop.rig_slot
---@field name string # As in Spine.
---@field bone integer # Its index.
---@field type cop.rig_attachment_type # See `cop.rig_attachment_type`.
---@field attachment string # The attachment's own name, such as "goblin/head", or "".
---@field color cop.color # From the animations, without the attachment's own colour or any tint.
---@field bounds cop.rect # Around the attachment's vertices, in the rig's space.

---Give either `file` or `samples`.
---
---In C: `cop_sound_def`
---@class cop.sound_def
---@field file? string # A path.
---@field mode? cop.sound_mode # For a file.
---@field samples? number[] # Interleaved, and from -1 to 1.
---@field channels? integer # 1 or 2. Default: 1.
---@field rate? integer # From 1,000 to 192,000. Default: `cop.MIX_RATE`.

---What a sound is. Its string lasts as long as the engine.
---
---In C: `cop_sound_info`
---@class cop.sound_info
---@field format string # "WAV", "Ogg Vorbis", "Ogg Opus", "FLAC", "MP3", "MOD", "S3M", "XM", "IT" or "samples". "" for a stale handle.
---@field duration number # In seconds.
---@field frame_count integer # Its length: one sample for each channel is a frame.
---@field rate integer # Frames a second.
---@field channels integer # In the file. More than two are mixed down.
---@field streamed boolean # See `cop.sound_mode`.
---@field memory_size integer # The memory that holds it.
---@field loop_start_frame integer # The loop that the file marks, as its first frame and the first one after it. Both are 0 if it marks none.
---@field loop_end_frame integer # The loop that the file marks, as its first frame and the first one after it. Both are 0 if it marks none.

---Give either `file` or `sound`. Times are in seconds, and those within the sound are rounded to its frames.
---
---In C: `cop_sound_play_def`
---@class cop.sound_play_def
---@field file? string # Loaded on first use, and cached from then on.
---@field sound? cop.sound # In place of `file`.
---@field volume? number # A factor from 0 to 16. Default: 1.
---@field silent? boolean # Start at a volume of 0, whatever is given.
---@field pan? number # From -1, left, to 1, right.
---@field pitch? number # A factor on speed and pitch together, from 1/16 to 8. Default: 1.
---@field pitch_variance? number # Each play's pitch is off by up to this share, from 0 to 0.5, so that a frequent effect does not drone. It does not use the game's random numbers.
---@field looping? boolean # Play until it is stopped.
---@field loop_start? number # Where each lap but the first begins. If this and `loop_end` are 0, the file's own loop counts.
---@field loop_end? number # With `looping`, where each lap ends. Default: the sound's end.
---@field start? number # Where in the sound to begin.
---@field fade_in? number # How long it takes to rise from silence.
---@field paused? boolean # Wait for `voice:set_paused()`.
---@field group? cop.sound_group # Default: `"effects"`.
---@field priority? integer # At the voice limit, it takes the place of a voice whose priority is no higher.
---@field max_copies? integer # A limit of the same kind on the voices that play this sound. Default: none.
---@field owner? cop.node # It plays only while the owner's tasks run, and stops when the owner dies.
---@field on_finish? fun(voice: cop.voice) # Runs just before a frame is drawn, once the voice has reached its end or lost its place to another. It does not run if the game stopped the voice, or if the owner has died.

---The fields are as in `cop.node_def`.
---
---In C: `cop_rectangle_def`
---@class cop.rectangle_def
---@field size? cop.vec2 # Of its box, before scaling.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Its colour. Children inherit it, as any tint.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---What `cop.save.read_bytes()` found.
---
---In C: `cop_save`
---@class cop.save
---@field status cop.save_status # Look at this first.
---@field version integer # What it was written with.
---@field bytes string # Nil unless all is well.

---The picture is named as in `cop.sprite_def`, and is plain white by default. Its right edge is at the head. The rest is as in `cop.node_def`.
---
---In C: `cop_streak_def`
---@class cop.streak_def
---@field follow? cop.node # Default: the parent.
---@field offset? cop.vec2 # The point of that node which leaves the streak, in its own space.
---@field width? number # Default: 8.
---@field lifetime? number # The seconds from the head to the tail. Default: 0.5.
---@field taper? number # The share of the width that is gone at the tail, from 0 to 1.
---@field color? cop.color|string # At the head. Default: white.
---@field tail_color? cop.color|string # Default: the same.
---@field no_fade? boolean # Do not fade to nothing at the tail.
---@field image? string # The path of an image, which stays cached.
---@field texture? cop.texture # In place of `image`.
---@field sheet_file? string # The path of a sheet, which stays cached.
---@field sheet? cop.sheet # In place of `sheet_file`.
---@field frame? string # A name in the sheet. Default: its first frame.
---@field source? cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.
---@field blend? cop.blend # See `cop.blend`. Default: `"normal"`.

---A render target's size, and how it is kept.
---
---In C: `cop_target_def`
---@class cop.target_def
---@field width? integer # In pixels.
---@field height? integer # In pixels.
---@field filter? cop.filter # See `cop.filter`. Default: `"default"`.
---@field preserved? boolean # Copy the picture after every frame that draws into it, which slows those frames. Without this it is copied when the drawing pauses, so a GL context that is lost in the middle of a stroke can take up to 60 frames of it.

---What to draw: a clear, then `node`, then `fn`. Each may be left out.
---
---In C: `cop_target_draw_def`
---@class cop.target_draw_def
---@field node? cop.node # Drawn with all beneath it, at its own position, as if it had no parent. It may be hidden, or in no scene.
---@field fn? fun(node: cop.any_node, canvas: cop.canvas) # Gets `node`.
---@field view? cop.rect # The area that fills the target. Default: one unit a pixel, from (0, 0).
---@field keep? boolean # Draw over what is there, instead of clearing it.
---@field clear_color? cop.color|string # Default: transparent.

---What to read, and where it goes. Give `file`, `fn` or both.
---
---In C: `cop_pixels_request_def`
---@class cop.pixels_request_def
---@field texture? cop.texture # A render target or any other texture. Default: the whole surface.
---@field file? string # If given, the pixels are written there as a PNG, before `fn` is called.
---@field fn? fun(owner: cop.any_node, pixels: cop.pixels) # It gets the owner.

---Straight alpha, top row first. With no display they are all zero.
---
---In C: `cop_pixels`
---@class cop.pixels
---@field width integer # In pixels.
---@field height integer # In pixels.

---In C: `cop_text_field_def`
---@class cop.text_field_def
---@field text? string|number # Line breaks and tabs become spaces, and other control characters are left out.
---@field placeholder? string # Shown while it is empty.
---@field label? string # Shown before the field, as a slider's text is.
---@field max_length? integer # In graphemes, for the player and for calls. Default: no limit.
---@field password? boolean # It shows dots, cannot be copied from, and is left out of recordings.
---@field on_change? fun(node: cop.text_field) # After each edit by the player.
---@field on_submit? fun(node: cop.text_field) # Enter, or a gamepad's south button.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---Give `image`, or `pixels` with `width` and `height`.
---
---In C: `cop_texture_def`
---@class cop.texture_def
---@field image? string # A path. Each file is read once for each set of options.
---@field pixels? string|(cop.color|string)[] # `width` times `height` of them: straight alpha, top row first.
---@field width? integer # Of `pixels`.
---@field height? integer # Of `pixels`.
---@field filter? cop.filter # See `cop.filter`. Default: `"default"`.
---@field no_atlas? boolean # Keep it in a GL texture of its own.
---@field mipmaps? boolean # For an image that is drawn much smaller than it is. Implies `no_atlas`.
---@field repeat? boolean # For a shader's sampler: coordinates beyond 0 to 1 wrap round. Implies `no_atlas`.
---@field normals? string|(cop.color|string)[] # `width` times `height` of them: a normal map for `pixels`, in which red is right, green is up and blue is out. For an `image`, see `cop.engine_def.normal_map_suffix`.

---@class cop.theme.fields
---@field accent cop.color|string # Of primary buttons, and of what is on, filled or selected.
---@field accent_text cop.color|string # On the accent. Default: dark or light, to suit it.
---@field text cop.color|string # Muted is for notes, placeholders and readings.
---@field muted_text cop.color|string # Muted is for notes, placeholders and readings.
---@field panel cop.color|string # Of panels and dialogs.
---@field control cop.color|string # Of buttons and tracks.
---@field field cop.color|string # Of what is sunk in, such as text fields and lists.
---@field border cop.color|string # Of outlines.
---@field focus cop.color|string # Of the ring round the widget that has the focus.
---@field danger cop.color|string # Of buttons in that style.
---@field scrim cop.color|string # Over all that is behind a dialog.
---@field font_size number # Default: a thirtieth of the design size's shorter side, and at least 8.
---@field height number # Of a button, and of the others that take one line.
---@field radius number # Of corners. Default: half the font size.
---@field border_width number # Default: a twentieth of the font size.
---@field padding number # Inside a panel.
---@field gap number # Between a layout's children. Default: half the font size.
---@field shadow number # How far a panel's shadow spreads.
---@field font cop.font # Default: the engine's.
---@field heading_font cop.font # Default: `font`.
---@field language string # A BCP 47 tag, such as "ja" or "zh-TW". It picks glyphs, breaks and system fonts.
---@field direction cop.text_direction # Right to left mirrors layouts and widgets. Default: left to right.
---@field title_size number # Of titles, of headings and panels' titles, and of notes and sliders' readings. Default: 2, 4/3 and 0.8 times the font size.
---@field heading_size number # Of titles, of headings and panels' titles, and of notes and sliders' readings. Default: 2, 4/3 and 0.8 times the font size.
---@field note_size number # Of titles, of headings and panels' titles, and of notes and sliders' readings. Default: 2, 4/3 and 0.8 times the font size.
---@field touch_size number # On a touch screen, the least width and height of a control, in points: CSS pixels on the web. Text grows to 4/11 of it. The theme at the outermost widget of a tree counts. Default: 44. `0` leaves widgets as they are.
---@field skins cop.skin[] # They replace all of those above. A part that has none is drawn in the colours.

---A field that is nil comes from the theme above, and in the end from the default, which is dark. The default lengths follow the font size, so that field alone scales all widgets. A length may be `0`.
---
---With a pixel font or a bitmap font, each default size of text is the nearest whole multiple of the font's own.
---
---In C: `cop_theme`
---@class (partial) cop.theme: cop.theme.fields

---@class cop.skin.fields
---@field part cop.skin_part # See `cop.skin_part`.
---@field state cop.skin_state # See `cop.skin_state`.
---@field image string # The path of an image, which stays cached.
---@field texture cop.texture # In place of `image`.
---@field sheet_file string # The path of a sheet, which stays cached.
---@field sheet cop.sheet # In place of `sheet_file`.
---@field frame string # A name in the sheet. Default: its first frame.
---@field source cop.rect # The part of the image to show, in units. Default: all of it. Not for a trimmed frame.
---@field insets cop.insets|number # In the untrimmed picture. Default: the sheet's, or else a third of each side.
---@field fill cop.slice_fill # See `cop.slice_fill`.
---@field border_scale number # Enlarges the corners and the tiles. Default: 1.
---@field tint cop.color|string # Default: white.

---A nine-slice for one part in one state. The fields after the first two are as in `cop.nine_slice_def`.
---
---In C: `cop_skin`
---@class (partial) cop.skin: cop.skin.fields

---Give `file` or `map`. The fields after `no_parallax` are as in `cop.node_def`.
---
---In C: `cop_tilemap_def`
---@class cop.tilemap_def
---@field file? string # A path, cached.
---@field map? cop.map # In place of `file`.
---@field no_parallax? boolean # Draw every layer where its node is, wherever the camera looks.
---@field position? cop.vec2 # Of its anchor point, in its parent's space.
---@field scale? cop.vec2|number
---@field rotation? number # In degrees, clockwise.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field tint? cop.color|string # Default: white.
---@field name? string # For `node:find()` and the inspector.
---@field hidden? boolean # See `node:set_visible()`.

---The fields from `position` on are as in ui.h.
---
---In C: `cop_text_block_def`
---@class cop.text_block_def
---@field text? string|number # Shown as it is. A newline starts a paragraph.
---@field role? cop.text_role # See `cop.text_role`. Default: `"body"`.
---@field align? cop.align # Start and end go by the theme's direction.
---@field color? cop.color|string # Default: the theme's.
---@field max_lines? integer # Default: no limit.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.

---`gap`, `align` and `justify` are as in `cop.layout_def`.
---
---In C: `cop_panel_def`
---@class cop.panel_def
---@field title? string # A heading above its children.
---@field padding? number # Inside each edge. Default: the theme's.
---@field gap? number # Between children. Default: the theme's.
---@field align? cop.placement # Of each child across the line, or in its cell. By default the widgets in a column or a grid fill its width, and all else is centred.
---@field justify? cop.placement # Of the children along the line, if none grows. Default: the start.
---@field horizontal? boolean # It is a row, and not a column.
---@field on_cancel? fun(node: cop.panel) # Escape or a gamepad's back button was pressed, with the focus inside.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---Give text, an icon or both.
---
---In C: `cop_button_def`
---@class cop.button_def
---@field text? string|number # Unless it has newlines, it is one line, and ends in an ellipsis if it must.
---@field icon? cop.frame|string # Before the text, or alone: `.icon.image = "pause.png"`.
---@field icon_size? number # Its height. Default: a little more than the font size.
---@field tint_icon? boolean # Give a white icon the colour of the text.
---@field style? cop.button_style # See `cop.button_style`. Default: `"normal"`.
---@field on_press? fun(node: cop.button) # A pointer was lifted on it, or Enter, Space or a gamepad's south button went down.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---In C: `cop_toggle_def`
---@class cop.toggle_def
---@field text? string|number # Beside the switch or the box.
---@field on? boolean # At first.
---@field check_box? boolean # A box before the text, and not a switch after it.
---@field on_change? fun(node: cop.toggle) # The player has turned it on or off.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---In C: `cop_radio_group_def`
---@class cop.radio_group_def
---@field selected? integer|false # Nil for none.
---@field horizontal? boolean # It is a row, and not a column.
---@field on_change? fun(node: cop.radio_group) # The player has picked another.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.
---@field options? (string|number)[] # The text of each.

---In C: `cop_chooser_def`
---@class cop.chooser_def
---@field text? string|number # Before the option that it shows.
---@field selected? integer # At first, from 1.
---@field on_change? fun(node: cop.chooser) # The player has picked another.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.
---@field options? (string|number)[] # At least one.

---In C: `cop_slider_def`
---@class cop.slider_def
---@field text? string|number # Not shown if it is vertical.
---@field value? number # At first.
---@field min? number # Default: 0 to 1.
---@field max? number # Default: 0 to 1.
---@field step? number # Values are `min` plus a multiple of it, or `max`. Default: any, and a twentieth for a key.
---@field vertical? boolean # It stands upright, with `max` at the top.
---@field show_value? boolean # As a number, or with the default range, as a percentage.
---@field on_change? fun(node: cop.slider) # At each change, also in the middle of a drag.
---@field on_release? fun(node: cop.slider) # A drag that changed the value has ended, or a key has changed it: a time to save.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---The fields from `position` on are as in ui.h.
---
---In C: `cop_progress_bar_def`
---@class cop.progress_bar_def
---@field text? string|number # Before the bar.
---@field value? number # From 0 to 1.
---@field busy? boolean # It sweeps to and fro until it is given a value, for work of unknown length.
---@field color? cop.color|string # Default: the theme's accent.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.

---In C: `cop_menu_def`
---@class cop.menu_def
---@field gap? number # Default: the theme's.
---@field on_choose? fun(node: cop.menu) # For any item, after its own callback. See `menu:choice()`.
---@field on_cancel? fun(node: cop.menu) # As for a panel.
---@field position? cop.vec2 # Of its anchor point, in its parent's space. As in `cop.node_def`, unless a layout or a pin sets it.
---@field size? cop.vec2 # A zero component fits the content. The same goes for `node:set_size()`.
---@field anchor? cop.anchor # The point of its box that is at `position`. Default: the centre.
---@field z? integer # Its order among its siblings. Below zero is behind its parent.
---@field name? string # For `node:find()` and the inspector.
---@field grow? number # Its share of the room that is left along the line.
---@field hidden? boolean # See `node:set_visible()`.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.
---@field items? (cop.menu_item|string|number)[] # From the top down.

---One button of a menu or a dialog. The other fields are as in `cop.button_def`.
---
---In C: `cop_menu_item`
---@class cop.menu_item
---@field text? string|number # Unless it has newlines, it is one line, and ends in an ellipsis if it must.
---@field on_press? fun(node: cop.any_node) # It gets the button.
---@field style? cop.button_style # See `cop.button_style`.
---@field name? string # For `node:find()` and the inspector.
---@field disabled? boolean # As by `node:set_enabled()` with false.
---@field focused? boolean # As by `node:focus()`.

---What a dialog says, and how it can be answered.
---
---In C: `cop_dialog_def`
---@class cop.dialog_def
---@field title? string # A heading.
---@field text? string|number # Beneath that. It wraps.
---@field no_cancel? boolean # Escape, a gamepad's back button and a tap outside do not close it.
---@field width? number # Default: to suit its content and the screen.
---@field on_close? fun(node: cop.dialog) # After any button's own callback, and just before the dialog is destroyed.
---@field name? string # For `node:find()` and the inspector.
---@field buttons? (cop.menu_item|string|number)[] # Each closes the dialog.

---An engine's options.
---
---In C: `cop_engine_def`
---@class cop.engine_def
---@field title? string # Of the window. Default: "Copra".
---@field design_size? cop.vec2 # The game's own units, fitted to the window by `fit`. Default: 1280 by 720.
---@field background? cop.color|string # Default: black.
---@field loop? cop.loop # See `cop.loop`. Default: `"single"`.
---@field display? cop.display # See `cop.display`. Default: `"window"`.
---@field on_start? fun() # Runs once, before the first frame.
---@field on_stop? fun() # Runs once if on_start did, after the last frame, while every node still lives.
---@field on_error? fun(message: string) # Default: print to stderr, folding repeats. A game in a window whose stderr leads nowhere writes errors.log, beside its saves.
---@field window_size? cop.vec2 # The first size of the window or the offscreen surface. Default: `design_size`.
---@field fullscreen? boolean # At the start: see `cop.window.set_fullscreen()`.
---@field no_resize? boolean # The player cannot resize the window.
---@field low_density? boolean # One pixel a point, even on a HiDPI display.
---@field no_vsync? boolean # Present without waiting for the display.
---@field idle? boolean # Draw nothing, and sleep, in frames where nothing visible changed.
---@field stats_visible? boolean # Start with the statistics overlay shown.
---@field hash_draws? boolean # Keep `cop.stats.draw_hash`. It takes time.
---@field strict? boolean # The first error, or a replay's first difference, ends the run with status 1.
---@field filter? cop.filter # For textures that do not choose their own.
---@field update_priority? cop.thread_priority # Of the worker in the threaded loops, where the system allows it.
---@field max_frame_rate? number # Frames a second in a window. Default: the display's rate, or none with `no_vsync`.
---@field max_step? number # The longest step, in seconds, that the clock can give a frame. Default: 0.1.
---@field fixed_rate? number # Fixed steps a second. Default: 60.
---@field max_fixed_steps? integer # A frame's most, times the time scale; time beyond is dropped. Default: 10,000.
---@field seed? integer # Default: a new one each time that `cop.run()` opens a window, otherwise 0.
---@field hot_reload? boolean # Load what came from a file again when the file changes. For developing.
---@field save_name? string # Names the game's folder for saved data, in the user's own. Default: `title`, or with neither, a folder for this executable.
---@field save_folder? string # A folder to keep saved data in instead, for a portable game or a test.
---@field fit? cop.fit # See `cop.fit`. Default: `"letterbox"`.
---@field samples? integer # Multisampling, such as 4, for the edges of turned sprites. A driver may give fewer.
---@field dither? boolean # Hide the bands in smooth gradients.
---@field inspector? boolean # F12 opens the inspector, and never reaches the game. For developing.
---@field cache_budget? integer # How many bytes of images, sounds and other files may stay cached while nothing uses them. Past that, those that were used longest ago are freed. 1 keeps none, and SIZE_MAX all. Default: 64 MB.
---@field touch_screen? boolean # Take the screen for a touch screen whatever the system says, and the mouse for a finger. `--touch` sets it.
---@field flight_recorder? boolean # `cop.run()` records each run in a window, and after a crash the file is there for the player to send: see `cop.crash_replay()`. It does nothing in a browser.
---@field flight_recorder_limit? integer # The bytes at which that recording stops. It is taken as at least 4 KB and at most 512 MB. Default: 64 MB.
---@field normal_map_suffix? string # With "_n", lights use hero_n.png as the normal map of hero.png, wherever that image is shown, and hero_n@2x.png for hero@2x.png. An image with no such file is flat. Default: none is looked for.

---How an action runs, for `node:run_with()`.
---
---In C: `cop_action_def`
---@class cop.action_def
---@field tag? integer # If not 0, the action replaces the node's running action of that tag.
---@field real_time? boolean # Ignore the time scale and the director's pause.
---@field on_finish? fun(node: cop.any_node) # Runs when the last step ends, but not if the action is stopped.

---What a clip owns.
---
---In C: `cop_clip_def`
---@class cop.clip_def

---With neither `cost` nor `cost_property`, the layer's tiles are walls, or with `needs_tile` its floor. Of an IntGrid's values, only those that are solid are walls: see `map_layer:set_value_role()`.
---
---In C: `cop_path_def`
---@class cop.path_def
---@field from? cop.cell # The first cell and the goal.
---@field to? cop.cell # The first cell and the goal.
---@field diagonals? boolean # Allows a step across a corner, at 1.414 times the cost, if both cells beside it are open.
---@field needs_tile? boolean # Empty cells are closed. Otherwise they cost 1. Not with `cost`.
---@field cost_property? string # Names the tiles' property that gives their cost: 0 for a wall, 1 if absent.
---@field cost? (fun(layer: cop.map_layer, cell: cop.cell): number) # In place of `cost_property`.
---@field min_cost? number # The least that `cost` gives for an open cell. Anything less counts as this. Default: 1.
---@field max_cells? integer # Gives up after going on from this many, up to 16,777,216. Default: 65,536.
---@field partial? boolean # If it does not reach `to`, gives the path to the nearest cell that it did reach.
---@field value_costs? cop.value_cost[] # For some values of an IntGrid, in place of the above. Not with `cost`.

---What the cells of an IntGrid that have one value cost.
---
---In C: `cop_value_cost`
---@class cop.value_cost
---@field value? integer # 0 stands for empty cells.
---@field cost? number # 0 for a wall.

---What a search found. With `partial`, one that falls short still has a path.
---
---In C: `cop_path_result`
---@class cop.path_result
---@field status cop.path_status # See `cop.path_status`.
---@field cell_count integer # In cells, with both ends. It may be more than there was room for.
---@field cost number # The sum of its steps' costs.
---@field searched integer # The cells that it went on from.

---One shape of a body. It ends with the body.
---
---In C: `cop_collider`
---@class cop.collider
---What is left out has its default here too. The getter fills the defaults in.
---
---In C: `cop_collider_material`, `cop_collider_set_material`
---@field material cop.physics_material
---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_is_sensor`, `cop_collider_set_sensor`
---@field sensor boolean
---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_layers`, `cop_collider_set_layers`
---@field layers integer
---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_layer_mask`, `cop_collider_set_layer_mask`
---@field layer_mask integer
local collider = {}

---The body stays, and its mass follows.
---
---In C: `cop_collider_destroy`
function collider:destroy() end

---Never reports an error.
---
---In C: `cop_collider_is_alive`
---@return boolean
function collider:is_alive() end

---The node of its body.
---
---In C: `cop_collider_node`
---@return cop.any_node
function collider:node() end

---What is left out has its default here too. The getter fills the defaults in.
---
---In C: `cop_collider_set_material`
---@param material? cop.physics_material
function collider:set_material(material) end

---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_set_sensor`
---@param sensor boolean
function collider:set_sensor(sensor) end

---Reads what `collider:set_sensor()` sets.
---
---In C: `cop_collider_is_sensor`
---@return boolean
function collider:is_sensor() end

---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_set_layers`
---@param layers integer
function collider:set_layers(layers) end

---These change the fields of those names in `cop.collider_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_collider_set_layer_mask`
---@param layer_mask integer
function collider:set_layer_mask(layer_mask) end

---The id of the map's object that has this collider to itself, or 0.
---
---In C: `cop_collider_object_id`
---@return integer
function collider:object_id() end

---A place that files are looked for in.
---
---In C: `cop_mount`
---@class cop.mount
local mount = {}

---What came from the mount stays loaded while it is used or cached, and a background load that has begun can still read from it.
---
---In C: `cop_mount_destroy`
function mount:destroy() end

---False once it is destroyed. Never reports an error.
---
---In C: `cop_mount_is_alive`
---@return boolean
function mount:is_alive() end

---Files on their way in the background.
---
---In C: `cop_load`
---@class cop.load
local load = {}

---No further callback runs. What has arrived stays cached. It does not wait for the other thread.
---
---In C: `cop_load_cancel`
function load:cancel() end

---False from on_finish on.
---
---In C: `cop_load_is_alive`
---@return boolean
function load:is_alive() end

---For a loading screen that polls. It is an error once the load has ended.
---
---In C: `cop_load_progress_of`
---@return cop.load_progress
function load:progress_of() end

---A joint of any type.
---
---In C: `cop_joint`
---@class cop.joint
---For a mouse joint.
---
---In C: `cop_joint_target`, `cop_joint_set_target`
---@field target cop.vec2
---For a distance joint or a spring. A rod or a rope is reeled to it, and gives its bodies that speed.
---
---In C: `cop_joint_length`, `cop_joint_set_length`
---@field length number
---For a motor or a wheel, in degrees a second, or a prismatic joint, in units a second. Setting it starts the motor, and 0 brakes.
---
---In C: `cop_joint_speed`, `cop_joint_set_speed`
---@field speed number
---The most torque that the motor may use, or force in a prismatic joint. 1e14 is no limit.
---
---In C: `cop_joint_motor_limit`, `cop_joint_set_motor_limit`
---@field motor_limit number
---The angles of a pivot, the translations of a prismatic joint or a wheel, or the lengths of a rope. These read what `joint:set_limits()` sets, even after the limits are removed.
---
---In C: `cop_joint_min_limit`, `cop_joint_set_limits`
---@field min_limit number
---The angles of a pivot, the translations of a prismatic joint or a wheel, or the lengths of a rope. These read what `joint:set_limits()` sets, even after the limits are removed.
---
---In C: `cop_joint_max_limit`, `cop_joint_set_limits`
---@field max_limit number
---For either kind of spring, a prismatic joint or a wheel. A frequency of 0 lets the spring go slack.
---
---In C: `cop_joint_spring_frequency`, `cop_joint_set_spring`
---@field spring_frequency number
---For either kind of spring, a prismatic joint or a wheel. A frequency of 0 lets the spring go slack.
---
---In C: `cop_joint_spring_damping`, `cop_joint_set_spring`
---@field spring_damping number
---The angle at which a rotary spring rests, or the translation for the spring of a prismatic joint or a wheel.
---
---In C: `cop_joint_rest`, `cop_joint_set_rest`
---@field rest number
---The most force that it may use, or torque for a motor, a gear or a ratchet. Zero lets it go slack, and the largest, 1e14, is as good as no limit. Not for either kind of spring.
---
---In C: `cop_joint_max_force`, `cop_joint_set_max_force`
---@field max_force number
local joint = {}

---The bodies stay, and keep their velocities.
---
---In C: `cop_joint_destroy`
function joint:destroy() end

---Never reports an error.
---
---In C: `cop_joint_is_alive`
---@return boolean
function joint:is_alive() end

---For a mouse joint.
---
---In C: `cop_joint_set_target`
---@param target cop.vec2
---@overload fun(self: cop.joint, x: number, y: number)
function joint:set_target(target) end

---For a distance joint or a spring. A rod or a rope is reeled to it, and gives its bodies that speed.
---
---In C: `cop_joint_set_length`
---@param length number
function joint:set_length(length) end

---For a motor or a wheel, in degrees a second, or a prismatic joint, in units a second. Setting it starts the motor, and 0 brakes.
---
---In C: `cop_joint_set_speed`
---@param speed number
function joint:set_speed(speed) end

---Lets the motor run free until the next `joint:set_speed()`.
---
---In C: `cop_joint_coast`
function joint:coast() end

---Whether its motor is off.
---
---In C: `cop_joint_is_coasting`
---@return boolean
function joint:is_coasting() end

---The most torque that the motor may use, or force in a prismatic joint. 1e14 is no limit.
---
---In C: `cop_joint_set_motor_limit`
---@param limit number
function joint:set_motor_limit(limit) end

---The angles of a pivot, the translations of a prismatic joint or a wheel, or the lengths of a rope.
---
---In C: `cop_joint_set_limits`
---@param min number
---@param max number
function joint:set_limits(min, max) end

---For a pivot, a prismatic joint or a wheel.
---
---In C: `cop_joint_remove_limits`
function joint:remove_limits() end

---Whether its limits hold. Those of a rope always do.
---
---In C: `cop_joint_is_limited`
---@return boolean
function joint:is_limited() end

---For either kind of spring, a prismatic joint or a wheel. A frequency of 0 lets the spring go slack.
---
---In C: `cop_joint_set_spring`
---@param frequency number
---@param damping number
function joint:set_spring(frequency, damping) end

---The angle at which a rotary spring rests, or the translation for the spring of a prismatic joint or a wheel.
---
---In C: `cop_joint_set_rest`
---@param rest number
function joint:set_rest(rest) end

---The most force that it may use, or torque for a motor, a gear or a ratchet. Zero lets it go slack, and the largest, 1e14, is as good as no limit. Not for either kind of spring.
---
---In C: `cop_joint_set_max_force`
---@param force number
function joint:set_max_force(force) end

---How far `node` has turned against `other` since the joint was made, clockwise. It counts whole turns.
---
---In C: `cop_joint_angle`
---@return number
function joint:angle() end

---How far a prismatic joint or a wheel has slid along its axis, or a pin is from the start of its groove. For any other joint it is the distance between the anchors.
---
---In C: `cop_joint_translation`
---@return number
function joint:translation() end

---The force that it used in its last step. It is the torque for a joint that only turns: a motor, a gear, a rotary spring or a ratchet.
---
---In C: `cop_joint_force`
---@return number
function joint:force() end

---The torque that it used in its last step, such as that of a weld, a limit or a wheel's motor.
---
---In C: `cop_joint_torque`
---@return number
function joint:torque() end

---Makes the joint end when it is asked for more than it can bear. It gives only that much, so what breaks it keeps the rest of its speed. This replaces an earlier def, and nil makes the joint unbreakable again.
---
---In C: `cop_joint_set_breaking`
---@param def? cop.breaking_def
function joint:set_breaking(def) end

---These read what `joint:set_breaking()` sets. For a joint that only turns, the torque is the lesser of the two.
---
---In C: `cop_joint_breaking_force`
---@return number
function joint:breaking_force() end

---These read what `joint:set_breaking()` sets. For a joint that only turns, the torque is the lesser of the two.
---
---In C: `cop_joint_breaking_torque`
---@return number
function joint:breaking_torque() end

---A world of maps as it was loaded.
---
---In C: `cop_map_world`
---@class cop.map_world
local map_world = {}

---Its levels that are loaded stay.
---
---In C: `cop_map_world_release`
function map_world:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_map_world_is_alive`
---@return boolean
function map_world:is_alive() end

---Nil for a stale handle.
---
---In C: `cop_map_world_describe`
---@return cop.map_world_info
function map_world:describe() end

---Nil, with no error, if there is none.
---
---In C: `cop_map_world_find_level`
---@param level? string
---@return cop.map_level
function map_world:find_level(level) end

---The level that holds a point, or nil with no error. `level` is where the player has been: only levels of its world and depth count, and it wins where they overlap. If it is nil, the first level that holds the point does.
---
---In C: `cop_map_world_level_at`
---@param point cop.vec2
---@param level? string
---@return cop.map_level
---@overload fun(self: cop.map_world, x: number, y: number, level?: string): cop.map_level
function map_world:level_at(point, level) end

---Gives the levels that touch one, in the file's order.
---
---In C: `cop_map_world_neighbors`
---@param level string
---@return cop.map_neighbor[]
function map_world:neighbors(level) end

---A physics world. It ends with its node.
---
---In C: `cop_physics`
---@class cop.physics
---Wakes every body.
---
---In C: `cop_physics_gravity`, `cop_physics_set_gravity`
---@field gravity cop.vec2
---How fast this world's time runs, from 0 to 100, on top of the engine's time scale. Nothing else in the game changes pace, and velocities stay in the world's own seconds. At 0 it is frozen, and queries still work. Below 1 it takes shorter steps, down to 0.1 ms. Above 1 it takes several in each fixed step, and costs that much more.
---
---In C: `cop_physics_time_scale`, `cop_physics_set_time_scale`
---@field time_scale number
local physics = {}

---Ends the world with its bodies and joints. Their nodes stay.
---
---In C: `cop_physics_destroy`
function physics:destroy() end

---Never reports an error.
---
---In C: `cop_physics_is_alive`
---@return boolean
function physics:is_alive() end

---The node that it is on, which stands for the background in a joint.
---
---In C: `cop_physics_node`
---@return cop.any_node
function physics:node() end

---Wakes every body.
---
---In C: `cop_physics_set_gravity`
---@param gravity cop.vec2
---@overload fun(self: cop.physics, x: number, y: number)
function physics:set_gravity(gravity) end

---How fast this world's time runs, from 0 to 100, on top of the engine's time scale. Nothing else in the game changes pace, and velocities stay in the world's own seconds. At 0 it is frozen, and queries still work. Below 1 it takes shorter steps, down to 0.1 ms. Above 1 it takes several in each fixed step, and costs that much more.
---
---In C: `cop_physics_set_time_scale`
---@param scale number
function physics:set_time_scale(scale) end

---Makes a child of the world's node that draws its colliders, joints and contacts. Hide or destroy it as any other.
---
---In C: `cop_physics_create_debug_node`
---@return cop.physics_outlines
function physics:create_debug_node() end

---These find the first collider on the way. Casts pass over a collider that they start inside.
---
---They see nodes where they are now.
---
---In C: `cop_physics_cast_ray`
---@param from cop.vec2
---@param to cop.vec2
---@param filter? cop.physics_filter
---@return cop.physics_hit?
---@overload fun(self: cop.physics, from_x: number, from_y: number, to_x: number, to_y: number, filter?: cop.physics_filter): cop.physics_hit?
function physics:cast_ray(from, to, filter) end

---These find the first collider on the way. Casts pass over a collider that they start inside.
---
---They see nodes where they are now.
---
---In C: `cop_physics_cast_circle`
---@param from cop.vec2
---@param to cop.vec2
---@param radius number
---@param filter? cop.physics_filter
---@return cop.physics_hit?
---@overload fun(self: cop.physics, from_x: number, from_y: number, to_x: number, to_y: number, radius: number, filter?: cop.physics_filter): cop.physics_hit?
function physics:cast_circle(from, to, radius, filter) end

---Finds every collider on the way, nearest first.
---
---They see nodes where they are now.
---
---In C: `cop_physics_cast_ray_all`
---@param from cop.vec2
---@param to cop.vec2
---@param filter? cop.physics_filter
---@return cop.physics_hit[]
---@overload fun(self: cop.physics, from_x: number, from_y: number, to_x: number, to_y: number, filter?: cop.physics_filter): cop.physics_hit[]
function physics:cast_ray_all(from, to, filter) end

---These three find the colliders that overlap an area, oldest first.
---
---They see nodes where they are now.
---
---In C: `cop_physics_query_point`
---@param point cop.vec2
---@param filter? cop.physics_filter
---@return cop.physics_hit[]
---@overload fun(self: cop.physics, x: number, y: number, filter?: cop.physics_filter): cop.physics_hit[]
function physics:query_point(point, filter) end

---These three find the colliders that overlap an area, oldest first.
---
---They see nodes where they are now.
---
---In C: `cop_physics_query_circle`
---@param center cop.vec2
---@param radius number
---@param filter? cop.physics_filter
---@return cop.physics_hit[]
---@overload fun(self: cop.physics, x: number, y: number, radius: number, filter?: cop.physics_filter): cop.physics_hit[]
function physics:query_circle(center, radius, filter) end

---These three find the colliders that overlap an area, oldest first.
---
---They see nodes where they are now.
---
---In C: `cop_physics_query_box`
---@param box cop.rect
---@param filter? cop.physics_filter
---@return cop.physics_hit[]
---@overload fun(self: cop.physics, x: number, y: number, width: number, height: number, filter?: cop.physics_filter): cop.physics_hit[]
function physics:query_box(box, filter) end

---Bones, skins and animations.
---
---In C: `cop_skeleton`
---@class cop.skeleton
local skeleton = {}

---Never takes a skeleton from a rig.
---
---In C: `cop_skeleton_release`
function skeleton:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_skeleton_is_alive`
---@return boolean
function skeleton:is_alive() end

---Where it came from, and how many there are of each of its parts.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_skeleton_describe`
---@return cop.skeleton_info
function skeleton:describe() end

---These take an index from 1 to its count in `cop.skeleton_info`.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_skeleton_animation_at`
---@param index integer
---@return cop.skeleton_animation
function skeleton:animation_at(index) end

---These take an index from 1 to its count in `cop.skeleton_info`.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_skeleton_skin_at`
---@param index integer
---@return string
function skeleton:skin_at(index) end

---These take an index from 1 to its count in `cop.skeleton_info`.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_skeleton_event_at`
---@param index integer
---@return string
function skeleton:event_at(index) end

---The index, or nil with no error.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_skeleton_find_animation`
---@param name string
---@return integer?
function skeleton:find_animation(name) end

---A scene, or anything in one.
---
---In C: `cop_node`
---@class cop.node
---For any node, as a child of whichever layout it is in. Nil is all defaults.
---
---In C: `cop_node_layout_item`, `cop_node_set_layout_item`
---@field layout_item cop.layout_item_def
---A node that is not lit, with all beneath it, keeps its own colours whatever the light: for a flame, a health bar or a sky. Among lit nodes it does not break a batch. Widgets begin unlit, and all other nodes lit.
---
---In C: `cop_node_is_lit`, `cop_node_set_lit`
---@field lit boolean
---Moves `node` under `parent`, keeping its local transform.
---
---If that takes it into or out of a running scene, its enter or exit callbacks run before this returns. Fails if `parent` is `node` or lies beneath it. Nil for a scene on the stack and for the engine's own nodes.
---
---In C: `cop_node_parent`, `cop_node_set_parent`
---@field parent cop.any_node
---The name, or "".
---
---In C: `cop_node_name`, `cop_node_set_name`
---@field name string
---Of its anchor point, in its parent's space.
---
---In C: `cop_node_position`, `cop_node_set_position`
---@field position cop.vec2
---Clockwise.
---
---In C: `cop_node_rotation`, `cop_node_set_rotation`
---@field rotation number
---Here 0 is nothing, and not the default. A negative scale mirrors the node and its children.
---
---In C: `cop_node_scale`, `cop_node_set_scale`
---@field scale cop.vec2|cop.number_for_both
---Maps (x, y) to (x + y tan(degrees.x), y + x tan(degrees.y)).
---
---In C: `cop_node_skew`, `cop_node_set_skew`
---@field skew cop.vec2
---As a fraction of the size: (0, 0) is the top left corner and (1, 1) the bottom right.
---
---In C: `cop_node_anchor`, `cop_node_set_anchor`
---@field anchor cop.vec2|cop.anchor
---The box that is drawn and hit, before scaling. A sprite is stretched to it, and then keeps it from frame to frame.
---
---In C: `cop_node_size`, `cop_node_set_size`
---@field size cop.vec2
---Orders siblings: those below zero are drawn behind their parent. A node whose z changes goes last among equals.
---
---In C: `cop_node_z`, `cop_node_set_z`
---@field z integer
---Orders nodes across a whole scene, ahead of the tree's order. Children inherit it until they set their own. The node's own global z, or the one that it inherits.
---
---In C: `cop_node_global_z`, `cop_node_set_global_z`
---@field global_z number
---Makes the node draw its children in order of y, the lowest on the screen in front, as a top-down game needs.
---
---z still comes first: only children of equal z are sorted against each other, and at equal y they keep their usual order. A child is drawn together with all beneath it, unless it has the switch too. Then it and its own children each take part in the same sort, with its z added to theirs. One that has a clip, a mask or an effect stays together. Pointer events follow the order that is drawn.
---
---In C: `cop_node_is_y_sorting`, `cop_node_set_y_sorting`
---@field y_sorting boolean
---How far below its position the node's feet are, in its parent's space: a y-sort goes by the feet. Default: 0.
---
---In C: `cop_node_y_sort_offset`, `cop_node_set_y_sort_offset`
---@field y_sort_offset number
---A hidden node hides its children too. It still updates.
---
---In C: `cop_node_is_visible`, `cop_node_set_visible`
---@field visible boolean
---Clamped to 0..1. It multiplies the children's too.
---
---In C: `cop_node_opacity`, `cop_node_set_opacity`
---@field opacity number
---Multiplies the node's colours and its children's, alpha included.
---
---In C: `cop_node_tint`, `cop_node_set_tint`
---@field tint cop.color|cop.color_as_text
---Mixes the node's own pixels towards a colour, by that colour's alpha. It does not break a batch.
---
---In C: `cop_node_flash_color`, `cop_node_set_flash_color`
---@field flash_color cop.color|cop.color_as_text
---For what the node itself draws. Children do not inherit it.
---
---In C: `cop_node_blend`, `cop_node_set_blend`
---@field blend cop.blend
---A bit for each layer that the node is on. A camera shows it, and a light lights it, if they have a layer in common. Children inherit it until they set their own, 0 inherits again, and a scene starts with 1.
---
---In C: `cop_node_layers`, `cop_node_set_layers`
---@field layers integer
---Keeps the node and all beneath it inside its box, for drawing and for hit tests. Clips nest, and may be turned.
---
---In C: `cop_node_is_clipping`, `cop_node_set_clipping`
---@field clipping boolean
---Shows the node and all beneath it only inside, or only outside, what `mask` draws, as softly as that is drawn.
---
---`mask` is a child of the node, and is no longer drawn itself. Nil takes it away. Hit tests are not changed. A mask that has died, or gone to another parent, is nil.
---
---In C: `cop_node_mask`, `cop_node_set_mask`
---@field mask cop.any_node
---Shows the node and all beneath it only inside, or only outside, what `mask` draws, as softly as that is drawn.
---
---`mask` is a child of the node, and is no longer drawn itself. Nil takes it away. Hit tests are not changed. A mask that has died, or gone to another parent, is nil.
---
---In C: `cop_node_mask_side`, `cop_node_set_mask`
---@field mask_side cop.mask_side
---It does not exit, and goes on from where it was.
---
---In C: `cop_node_pause_mode`, `cop_node_set_pause_mode`
---@field pause_mode cop.pause_mode
---A node that is switched off, or not active, is hidden and paused with all beneath it, but does not exit: for pools of bullets.
---
---In C: `cop_node_is_active`, `cop_node_set_active`
---@field active boolean
---The actions and tasks of a real-time node and all beneath it ignore the time scale and the director's pause.
---
---In C: `cop_node_is_real_time`, `cop_node_set_real_time`
---@field real_time boolean
---Draws the node between its last two fixed steps, so that what they do to its position and rotation looks smooth at any frame rate. Changes made outside a fixed step show at once.
---
---In C: `cop_node_is_interpolated`, `cop_node_set_interpolated`
---@field interpolated boolean
---Shades what the node itself draws, but not its children. Nil takes the shader off.
---
---In C: `cop_node_shader`, `cop_node_set_shader`
---@field shader cop.shader
---The same for the widgets at and beneath any node. Reads what `node:set_theme()` sets, as `cop.ui.theme` does.
---
---In C: `cop_node_own_theme`, `cop_node_set_theme`
---@field theme cop.theme
local node = {}

---The node's action of that tag, or nil.
---
---In C: `cop_node_find_action`
---@param tag integer
---@return cop.action
function node:find_action(tag) end

---These call `action:stop()` for the node's action of that tag, if it has one, and for all of its actions.
---
---In C: `cop_node_stop_action`
---@param tag integer
function node:stop_action(tag) end

---These call `action:stop()` for the node's action of that tag, if it has one, and for all of its actions.
---
---In C: `cop_node_stop_actions`
function node:stop_actions() end

---How many are alive, paused or not.
---
---In C: `cop_node_action_count`
---@return integer
function node:action_count() end

---Puts a body on a node that lies beneath a world's, and makes the node interpolated unless the body is static.
---
---In C: `cop_body_add`
---@param def? cop.body_def
---@return cop.body
function node:add_body(def) end

---Never reports an error.
---
---In C: `cop_node_has_body`
---@return boolean
function node:has_body() end

---Whether the node is, or is in, that top scene. Ask before a request, and a second tap cannot make it twice.
---
---In C: `cop_node_is_in_top_scene`
---@return boolean
function node:is_in_top_scene() end

---Calls `fn` each frame while `owner` is running, to draw in world space. Handlers draw in order of registration. It belongs to its owner's scene or HUD, and is called for each camera that shows that. Those of the root go beneath or above all scenes. End it with `task:cancel()`.
---
---In C: `cop_schedule_draw`
---@generic T: cop.node
---@param self T
---@param def? cop.draw_handler_def|fun(node: T, canvas: cop.canvas)
---@return cop.task
function node:on_draw(def) end

---The handle need not be kept: the listener ends with its owner.
---
---In C: `cop_listen`
---@generic T: cop.node
---@param self T
---@param def? cop.listener_def|fun(owner: T, event: cop.event)
---@return cop.listener
function node:listen(def) end

---Gives the node a hitbox, in place of any that it had.
---
---In C: `cop_hitbox_add`
---@param def? cop.hitbox_def
---@return cop.hitbox
function node:add_hitbox(def) end

---Never reports an error.
---
---In C: `cop_node_has_hitbox`
---@return boolean
function node:has_hitbox() end

---For any node, as a child of whichever layout it is in. Nil is all defaults.
---
---In C: `cop_node_set_layout_item`
---@param def? cop.layout_item_def
---@return boolean
function node:set_layout_item(def) end

---Keeps a node in place as the window or its parent is resized. A nil def centres it in the safe area. A pinned node takes no room in a layout.
---
---In C: `cop_node_pin`
---@param def? cop.pin_def|cop.anchor
---@return boolean
function node:pin(def) end

---The def that it is pinned by, or all zero.
---
---In C: `cop_node_pin_of`
---@return cop.pin_def
function node:pin_of() end

---It stays where it is, unless a layout then places it.
---
---In C: `cop_node_unpin`
function node:unpin() end

---From `node:pin()` until `node:unpin()`.
---
---In C: `cop_node_is_pinned`
---@return boolean
function node:is_pinned() end

---A node that is not lit, with all beneath it, keeps its own colours whatever the light: for a flame, a health bar or a sky. Among lit nodes it does not break a batch. Widgets begin unlit, and all other nodes lit.
---
---In C: `cop_node_set_lit`
---@param lit boolean
function node:set_lit(lit) end

---Reads what `node:set_lit()` sets.
---
---In C: `cop_node_is_lit`
---@return boolean
function node:is_lit() end

---Ends a node and all beneath it, retained or not. Their exit and clean-up callbacks run before this returns.
---
---In C: `cop_node_destroy`
function node:destroy() end

---`node:destroy()` for each child. The node stays.
---
---In C: `cop_node_destroy_children`
function node:destroy_children() end

---Never reports an error.
---
---In C: `cop_node_is_alive`
---@return boolean
function node:is_alive() end

---It never changes. A stale node gives `"node"`, and an error.
---
---In C: `cop_node_type_of`
---@return cop.node_type
function node:kind() end

---Keeps the node alive in the autorelease pool until a matching `node:release()`.
---
---In C: `cop_node_retain`
function node:retain() end

---Undoes one `node:retain()`. It is an error if the node is not retained.
---
---In C: `cop_node_release`
function node:release() end

---Adds a callback for the node's comings and goings, for the rest of its life. If the node is running already, the callback hears that it entered before this returns.
---
---In C: `cop_node_watch`
---@generic T: cop.node
---@param self T
---@param fn fun(node: T, event: cop.node_event)
---@return boolean
function node:watch(fn) end

---Moves `node` under `parent`, keeping its local transform.
---
---If that takes it into or out of a running scene, its enter or exit callbacks run before this returns. Fails if `parent` is `node` or lies beneath it.
---
---In C: `cop_node_set_parent`
---@param parent? cop.node
---@return boolean
function node:set_parent(parent) end

---The scene that the node is in, or nil.
---
---In C: `cop_node_scene`
---@return cop.scene
function node:scene() end

---Hidden ones count, and grandchildren do not.
---
---In C: `cop_node_child_count`
---@return integer
function node:child_count() end

---In C: `cop_node_set_name`
---@param name string
function node:set_name(name) end

---Searches all beneath `node` for that name, or returns nil. Of several, it finds the same one in every run.
---
---In C: `cop_node_find`
---@param name? string
---@return cop.any_node
function node:find(name) end

---Of its anchor point, in its parent's space.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_position`
---@param position cop.vec2
---@overload fun(self: cop.node, x: number, y: number)
function node:set_position(position) end

---Clockwise.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_rotation`
---@param degrees number
function node:set_rotation(degrees) end

---Here 0 is nothing, and not the default. A negative scale mirrors the node and its children.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_scale`
---@param scale cop.vec2|number
---@overload fun(self: cop.node, x: number, y: number)
function node:set_scale(scale) end

---Maps (x, y) to (x + y tan(degrees.x), y + x tan(degrees.y)).
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_skew`
---@param degrees cop.vec2
---@overload fun(self: cop.node, x: number, y: number)
function node:set_skew(degrees) end

---As a fraction of the size: (0, 0) is the top left corner and (1, 1) the bottom right.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_anchor`
---@param anchor cop.vec2|cop.anchor
---@overload fun(self: cop.node, x: number, y: number)
function node:set_anchor(anchor) end

---The box that is drawn and hit, before scaling. A sprite is stretched to it, and then keeps it from frame to frame.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_set_size`
---@param size cop.vec2
---@overload fun(self: cop.node, x: number, y: number)
function node:set_size(size) end

---From the node's space to its parent's.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_transform`
---@return cop.transform
function node:transform() end

---From the node's space to the world's, which is in design units. Beneath a camera, the world is its HUD's.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_world_transform`
---@return cop.transform
function node:world_transform() end

---Takes a point of the node's own space.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_to_world`
---@param point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.node, x: number, y: number): cop.vec2
function node:to_world(point) end

---Gives (0, 0) if the node is scaled to nothing.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_from_world`
---@param point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.node, x: number, y: number): cop.vec2
function node:from_world(point) end

---The upright bounds of the node's own box, in its parent's space.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_bounds`
---@return cop.rect
function node:bounds() end

---The same in the world. Neither counts the children.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_world_bounds`
---@return cop.rect
function node:world_bounds() end

---Whether a world point is in the node's box as it is drawn. It fails where the node is hidden or clipped away.
---
---A node is skewed, scaled and rotated about its anchor point, in that order, and then moved to its position.
---
---In C: `cop_node_hit_test`
---@param point cop.vec2
---@return boolean
---@overload fun(self: cop.node, x: number, y: number): boolean
function node:hit_test(point) end

---Orders siblings: those below zero are drawn behind their parent. A node whose z changes goes last among equals.
---
---In C: `cop_node_set_z`
---@param z integer
function node:set_z(z) end

---Orders nodes across a whole scene, ahead of the tree's order. Children inherit it until they set their own.
---
---In C: `cop_node_set_global_z`
---@param z number
function node:set_global_z(z) end

---Makes the node inherit its parent's global z again.
---
---In C: `cop_node_clear_global_z`
function node:clear_global_z() end

---Makes the node draw its children in order of y, the lowest on the screen in front, as a top-down game needs.
---
---z still comes first: only children of equal z are sorted against each other, and at equal y they keep their usual order. A child is drawn together with all beneath it, unless it has the switch too. Then it and its own children each take part in the same sort, with its z added to theirs. One that has a clip, a mask or an effect stays together. Pointer events follow the order that is drawn.
---
---In C: `cop_node_set_y_sorting`
---@param sorting boolean
function node:set_y_sorting(sorting) end

---Reads what `node:set_y_sorting()` sets.
---
---In C: `cop_node_is_y_sorting`
---@return boolean
function node:is_y_sorting() end

---How far below its position the node's feet are, in its parent's space: a y-sort goes by the feet. Default: 0.
---
---In C: `cop_node_set_y_sort_offset`
---@param offset number
function node:set_y_sort_offset(offset) end

---A hidden node hides its children too. It still updates.
---
---In C: `cop_node_set_visible`
---@param visible boolean
function node:set_visible(visible) end

---Reads what `node:set_visible()` sets.
---
---In C: `cop_node_is_visible`
---@return boolean
function node:is_visible() end

---Clamped to 0..1. It multiplies the children's too.
---
---In C: `cop_node_set_opacity`
---@param opacity number
function node:set_opacity(opacity) end

---Multiplies the node's colours and its children's, alpha included.
---
---In C: `cop_node_set_tint`
---@param tint cop.color|string
function node:set_tint(tint) end

---Mixes the node's own pixels towards a colour, by that colour's alpha. It does not break a batch.
---
---In C: `cop_node_set_flash_color`
---@param flash cop.color|string
function node:set_flash_color(flash) end

---For what the node itself draws. Children do not inherit it.
---
---In C: `cop_node_set_blend`
---@param blend cop.blend
function node:set_blend(blend) end

---A bit for each layer that the node is on. A camera shows it, and a light lights it, if they have a layer in common. Children inherit it until they set their own, 0 inherits again, and a scene starts with 1.
---
---In C: `cop_node_set_layers`
---@param layers integer
function node:set_layers(layers) end

---Keeps the node and all beneath it inside its box, for drawing and for hit tests. Clips nest, and may be turned.
---
---In C: `cop_node_set_clipping`
---@param clipping boolean
function node:set_clipping(clipping) end

---Reads what `node:set_clipping()` sets.
---
---In C: `cop_node_is_clipping`
---@return boolean
function node:is_clipping() end

---Shows the node and all beneath it only inside, or only outside, what `mask` draws, as softly as that is drawn.
---
---`mask` is a child of the node, and is no longer drawn itself. Nil takes it away. Hit tests are not changed.
---
---In C: `cop_node_set_mask`
---@param mask? cop.node
---@param side? cop.mask_side
---@return boolean
function node:set_mask(mask, side) end

---It does not exit, and goes on from where it was.
---
---In C: `cop_node_set_pause_mode`
---@param pause cop.pause_mode
function node:set_pause_mode(pause) end

---A node that is switched off, or not active, is hidden and paused with all beneath it, but does not exit: for pools of bullets.
---
---In C: `cop_node_set_active`
---@param active boolean
function node:set_active(active) end

---Reads what `node:set_active()` sets.
---
---In C: `cop_node_is_active`
---@return boolean
function node:is_active() end

---The actions and tasks of a real-time node and all beneath it ignore the time scale and the director's pause.
---
---In C: `cop_node_set_real_time`
---@param real_time boolean
function node:set_real_time(real_time) end

---Reads what `node:set_real_time()` sets.
---
---In C: `cop_node_is_real_time`
---@return boolean
function node:is_real_time() end

---Whether the node has entered and not yet exited.
---
---In C: `cop_node_is_running`
---@return boolean
function node:is_running() end

---Draws the node between its last two fixed steps, so that what they do to its position and rotation looks smooth at any frame rate. Changes made outside a fixed step show at once.
---
---In C: `cop_node_set_interpolated`
---@param interpolated boolean
function node:set_interpolated(interpolated) end

---Reads what `node:set_interpolated()` sets.
---
---In C: `cop_node_is_interpolated`
---@return boolean
function node:is_interpolated() end

---Draws an interpolated node where it is now: call it after a teleport.
---
---In C: `cop_node_reset_interpolation`
function node:reset_interpolation() end

---The world on the node or on the nearest one above it, or nil.
---
---In C: `cop_physics_of`
---@return cop.physics
function node:physics() end

---Calls `fn` once a frame with the frame's step.
---
---In C: `cop_schedule_update`
---@generic T: cop.node
---@param self T
---@param def? cop.update_def|fun(node: T, seconds: number)
---@return cop.task
function node:on_update(def) end

---Calls `fn` once a fixed step, which may be several times in a frame or not at all. Inside it, the polled input shows each press and each release exactly once.
---
---In C: `cop_schedule_fixed_update`
---@generic T: cop.node
---@param self T
---@param def? cop.update_def|fun(node: T, seconds: number)
---@return cop.task
function node:on_fixed_update(def) end

---A timer does not drift: time left over counts towards the next call, and it catches up by as many as 1,000 calls in a frame. Timers run in order of registration.
---
---In C: `cop_schedule_timer`
---@generic T: cop.node
---@param self T
---@param def? cop.timer_def|fun(node: T, seconds: number)
---@return cop.task
function node:timer(def) end

---Cancels the node's updates, timers and draw handlers.
---
---In C: `cop_node_cancel_tasks`
function node:cancel_tasks() end

---The item of the row that `node` is or lies in, or nil: for the callback of a widget in a row.
---
---In C: `cop_list_index_of`
---@return integer?
function node:list_index() end

---Shades what the node itself draws, but not its children. Nil takes the shader off.
---
---In C: `cop_node_set_shader`
---@param shader? cop.shader
---@return boolean
function node:set_shader(shader) end

---Draws the node and all beneath it as one picture, and shades that. Effects run in the order in which they were added.
---
---The picture covers the node's box and the effects' margins. For a scene, or a node with no size, it covers the view. On a camera it is what the camera shows, without its HUD. Hit tests are not changed.
---
---In C: `cop_node_add_effect`
---@param effect? cop.shader
---@return boolean
function node:add_effect(effect) end

---The handles that were given, in order.
---
---In C: `cop_node_effects`
---@return cop.shader[]
function node:effects() end

---These take one effect off the node, or all. Its children keep theirs.
---
---In C: `cop_node_remove_effect`
---@param effect? cop.shader
function node:remove_effect(effect) end

---These take one effect off the node, or all. Its children keep theirs.
---
---In C: `cop_node_clear_effects`
function node:clear_effects() end

---Makes the node cast shadows, in place of any caster that it had. `def` may be nil. A tile layer or an object layer casts by the shapes that `map_layer:add_colliders()` would use, and needs no colliders for that. One that the map's file hides casts all the same.
---
---In C: `cop_shadow_caster_add`
---@param def? cop.shadow_caster_def
---@return boolean
function node:add_shadow_caster(def) end

---The node stays, and light passes through it.
---
---In C: `cop_shadow_caster_remove`
function node:remove_shadow_caster() end

---Never reports an error.
---
---In C: `cop_node_has_shadow_caster`
---@return boolean
function node:has_shadow_caster() end

---The same for the widgets at and beneath any node.
---
---In C: `cop_node_set_theme`
---@param theme? cop.theme
---@return boolean
function node:set_theme(theme) end

---The colours, lengths and direction that hold at a node, with the defaults filled in, to draw things that match.
---
---In C: `cop_node_theme`
---@return cop.theme
function node:theme_in_use() end

---A disabled widget is dimmed, and cannot be worked or focused. On any node, this goes for all widgets beneath it.
---
---In C: `cop_widget_set_enabled`
---@param enabled boolean
function node:set_enabled(enabled) end

---False if it or a node above it is disabled.
---
---In C: `cop_widget_is_enabled`
---@return boolean
function node:is_enabled() end

---Gives the focus of its scene to a widget, or to the first that can take it beneath any other node.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_focus`
---@return boolean
function node:focus() end

---Leaves the node's scene, or its dialog, with no focus.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_clear_focus`
function node:clear_focus() end

---Keeps the focus from the widgets at and beneath `node`, which are then for pointers alone.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_set_focusable`
---@param focusable boolean
function node:set_focusable(focusable) end

---The node's own setting, whatever those above it have.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_is_focusable`
---@return boolean
function node:is_focusable() end

---An image or a render target.
---
---In C: `cop_texture`
---@class cop.texture
local texture = {}

---Has it drawn after this frame's update and before the scenes, so that they show the result in the same frame. Requests run in order. One that is made while the frame is being drawn waits for the next.
---
---In C: `cop_target_draw`
---@param def? cop.target_draw_def|fun(node: cop.any_node, canvas: cop.canvas)
---@return boolean
function texture:draw(def) end

---Nodes that show the texture keep it.
---
---In C: `cop_texture_release`
function texture:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_texture_is_alive`
---@return boolean
function texture:is_alive() end

---In units: that of a sprite which shows it, with any margins that a packer trimmed off.
---
---In C: `cop_texture_size`
---@return cop.vec2
function texture:size() end

---An update, a timer or a draw handler.
---
---In C: `cop_task`
---@class cop.task
---Holds this task alone. No time passes for a paused timer.
---
---In C: `cop_task_is_paused`, `cop_task_set_paused`
---@field paused boolean
---Moves an update behind the others of that priority, from the next frame on.
---
---In C: `cop_task_priority`, `cop_task_set_priority`
---@field priority integer
local task = {}

---It is not called again. It may cancel itself.
---
---In C: `cop_task_cancel`
function task:cancel() end

---False once it is cancelled or has made its last call.
---
---In C: `cop_task_is_alive`
---@return boolean
function task:is_alive() end

---Holds this task alone. No time passes for a paused timer.
---
---In C: `cop_task_set_paused`
---@param paused boolean
function task:set_paused(paused) end

---Reads what `task:set_paused()` sets.
---
---In C: `cop_task_is_paused`
---@return boolean
function task:is_paused() end

---Moves an update behind the others of that priority, from the next frame on.
---
---In C: `cop_task_set_priority`
---@param priority integer
function task:set_priority(priority) end

---Steps that are running on a node.
---
---In C: `cop_action`
---@class cop.action
---Holds this action alone, whatever its node does.
---
---In C: `cop_action_is_paused`, `cop_action_set_paused`
---@field paused boolean
---Multiplies the action's time, from 0 to 1,000.
---
---In C: `cop_action_speed`, `cop_action_set_speed`
---@field speed number
local action = {}

---Leaves the node as it is, but for ending a blink or a flash.
---
---In C: `cop_action_stop`
function action:stop() end

---False once it has finished or been stopped.
---
---In C: `cop_action_is_alive`
---@return boolean
function action:is_alive() end

---Holds this action alone, whatever its node does.
---
---In C: `cop_action_set_paused`
---@param paused boolean
function action:set_paused(paused) end

---Reads what `action:set_paused()` sets.
---
---In C: `cop_action_is_paused`
---@return boolean
function action:is_paused() end

---Multiplies the action's time, from 0 to 1,000.
---
---In C: `cop_action_set_speed`
---@param factor number
function action:set_speed(factor) end

---Steps for any node to play.
---
---In C: `cop_clip`
---@class cop.clip
local clip = {}

---Actions and clips that play it go on.
---
---In C: `cop_clip_release`
function clip:release() end

---False once it is released. Never reports an error.
---
---In C: `cop_clip_is_alive`
---@return boolean
function clip:is_alive() end

---In seconds: infinity if it holds a forever.
---
---In C: `cop_clip_duration`
---@return number
function clip:duration() end

---A callback for events. It ends with its owner.
---
---In C: `cop_listener`
---@class cop.listener
---While disabled it hears nothing new.
---
---In C: `cop_listener_is_enabled`, `cop_listener_set_enabled`
---@field enabled boolean
---As `cop.listener_def.priority`.
---
---In C: `cop_listener_priority`, `cop_listener_set_priority`
---@field priority integer
local listener = {}

---It hears nothing more, even of an event that is being dispatched.
---
---In C: `cop_listener_cancel`
function listener:cancel() end

---False once it is cancelled or its owner has died. Never reports an error.
---
---In C: `cop_listener_is_alive`
---@return boolean
function listener:is_alive() end

---While disabled it hears nothing new.
---
---In C: `cop_listener_set_enabled`
---@param enabled boolean
function listener:set_enabled(enabled) end

---Reads what `listener:set_enabled()` sets.
---
---In C: `cop_listener_is_enabled`
---@return boolean
function listener:is_enabled() end

---As `cop.listener_def.priority`.
---
---In C: `cop_listener_set_priority`
---@param priority integer
function listener:set_priority(priority) end

---What a draw callback draws on, until it returns.
---
---In C: `cop_canvas`
---@class cop.canvas
---Draws what follows in a space inside the callback's own. Each call replaces the last.
---
---In C: `cop_canvas_transform`, `cop_canvas_set_transform`
---@field transform cop.transform
---For what the callback draws from now on.
---
---In C: `cop_canvas_blend`, `cop_canvas_set_blend`
---@field blend cop.blend
---Shades what the callback draws from now on, with the uniforms as they are now. Nil goes back to no shader. At first it is that of the node that is being drawn, or nil.
---
---In C: `cop_canvas_shader`, `cop_canvas_set_shader`
---@field shader cop.shader
local canvas = {}

---Fills it, with hard edges. The colour is literal.
---
---In C: `cop_draw_rect`
---@param rect cop.rect
---@param color cop.color|string
---@overload fun(self: cop.canvas, x: number, y: number, width: number, height: number, color: cop.color|string)
function canvas:draw_rect(rect, color) end

---Draws what a sprite made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_sprite`
---@param def? cop.sprite_def
function canvas:draw_sprite(def) end

---Draws what a label made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_label`
---@param def? cop.label_def
function canvas:draw_label(def) end

---Keeps what the callback draws inside `rect`, until the matching pop or the callback's end. Clips nest.
---
---In C: `cop_canvas_push_clipping`
---@param rect cop.rect
---@overload fun(self: cop.canvas, x: number, y: number, width: number, height: number)
function canvas:push_clipping(rect) end

---Ends the latest clip that the callback has pushed.
---
---In C: `cop_canvas_pop_clipping`
function canvas:pop_clipping() end

---Draws what follows in a space inside the callback's own. Each call replaces the last.
---
---In C: `cop_canvas_set_transform`
---@param transform cop.transform
function canvas:set_transform(transform) end

---For what the callback draws from now on.
---
---In C: `cop_canvas_set_blend`
---@param blend cop.blend
function canvas:set_blend(blend) end

---The upright bounds of what is in view, in the space that is drawn in. Leave out what lies beyond them.
---
---In C: `cop_canvas_view`
---@return cop.rect
function canvas:view() end

---Draws what a mesh made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_mesh`
---@param def? cop.mesh_def
function canvas:draw_mesh(def) end

---Draws what a nine-slice made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_nine_slice`
---@param def? cop.nine_slice_def
function canvas:draw_nine_slice(def) end

---Draws what a node made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_progress`
---@param def? cop.progress_def
function canvas:draw_progress(def) end

---Shades what the callback draws from now on, with the uniforms as they are now. Nil goes back to no shader.
---
---In C: `cop_canvas_set_shader`
---@param shader? cop.shader
function canvas:set_shader(shader) end

---These join their points with straight lines, and are left open.
---
---In C: `cop_draw_line`
---@param from cop.vec2
---@param to cop.vec2
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, from_x: number, from_y: number, to_x: number, to_y: number, paint?: cop.paint|cop.color|string)
function canvas:draw_line(from, to, paint) end

---These join their points with straight lines, and are left open.
---
---In C: `cop_draw_polyline`
---@param points cop.vec2[]
---@param paint? cop.paint|cop.color|string
function canvas:draw_polyline(points, paint) end

---It may be concave, and wound either way. Where it crosses itself, all that it winds round is filled once.
---
---In C: `cop_draw_polygon`
---@param points cop.vec2[]
---@param paint? cop.paint|cop.color|string
function canvas:draw_polygon(points, paint) end

---These are as smooth as their size on the surface needs.
---
---In C: `cop_draw_circle`
---@param center cop.vec2
---@param radius number
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, x: number, y: number, radius: number, paint?: cop.paint|cop.color|string)
function canvas:draw_circle(center, radius, paint) end

---These are as smooth as their size on the surface needs.
---
---In C: `cop_draw_ellipse`
---@param center cop.vec2
---@param radii cop.vec2
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, center_x: number, center_y: number, radii_x: number, radii_y: number, paint?: cop.paint|cop.color|string)
function canvas:draw_ellipse(center, radii, paint) end

---Goes clockwise by `sweep` degrees, or back if that is negative. A fill makes it a slice of pie.
---
---In C: `cop_draw_arc`
---@param center cop.vec2
---@param radius number
---@param start_angle number
---@param sweep number
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, x: number, y: number, radius: number, start_angle: number, sweep: number, paint?: cop.paint|cop.color|string)
function canvas:draw_arc(center, radius, start_angle, sweep, paint) end

---With a radius of 0 it is a plain one. For unequal corners, use `canvas:draw_shape()`.
---
---In C: `cop_draw_rounded_rect`
---@param rect cop.rect
---@param radius number
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, x: number, y: number, width: number, height: number, radius: number, paint?: cop.paint|cop.color|string)
function canvas:draw_rounded_rect(rect, radius, paint) end

---These are Bézier curves.
---
---In C: `cop_draw_quadratic`
---@param from cop.vec2
---@param control cop.vec2
---@param to cop.vec2
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, from_x: number, from_y: number, control_x: number, control_y: number, to_x: number, to_y: number, paint?: cop.paint|cop.color|string)
function canvas:draw_quadratic(from, control, to, paint) end

---These are Bézier curves.
---
---In C: `cop_draw_cubic`
---@param from cop.vec2
---@param first_control cop.vec2
---@param second_control cop.vec2
---@param to cop.vec2
---@param paint? cop.paint|cop.color|string
---@overload fun(self: cop.canvas, from_x: number, from_y: number, first_control_x: number, first_control_y: number, second_control_x: number, second_control_y: number, to_x: number, to_y: number, paint?: cop.paint|cop.color|string)
function canvas:draw_cubic(from, first_control, second_control, to, paint) end

---A smooth curve through every point.
---
---In C: `cop_draw_spline`
---@param points cop.vec2[]
---@param paint? cop.paint|cop.color|string
function canvas:draw_spline(points, paint) end

---Draws what a shape made from `def` would show. `z` and `name` are not used.
---
---In C: `cop_draw_shape`
---@param def? cop.shape_def
function canvas:draw_shape(def) end

---Named frames and animations.
---
---In C: `cop_sheet`
---@class cop.sheet
local sheet = {}

---Never takes a frame or an animation from a node.
---
---In C: `cop_sheet_release`
function sheet:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_sheet_is_alive`
---@return boolean
function sheet:is_alive() end

---A texture for one frame. A nil name is the first.
---
---In C: `cop_sheet_texture`
---@param frame? string
---@return cop.texture
function sheet:texture(frame) end

---Adds an animation, or replaces the one of that name, for all who use the sheet. It outlasts a reload.
---
---In C: `cop_sheet_add_animation`
---@param def? cop.animation_def
---@return boolean
function sheet:add_animation(def) end

---Its format, and how many there are of each of its parts.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_describe`
---@return cop.sheet_info
function sheet:describe() end

---These take an index from 1 to its count in `cop.sheet_info`.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_page_at`
---@param index integer
---@return cop.sheet_page
function sheet:page_at(index) end

---These take an index from 1 to its count in `cop.sheet_info`.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_frame_at`
---@param index integer
---@return cop.sheet_frame
function sheet:frame_at(index) end

---These take an index from 1 to its count in `cop.sheet_info`.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_animation_at`
---@param index integer
---@return cop.sheet_animation
function sheet:animation_at(index) end

---These take an index from 1 to its count in `cop.sheet_info`.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_slice_at`
---@param index integer
---@return cop.sheet_slice
function sheet:slice_at(index) end

---The index, or nil with no error. A slice can be shown by name as a frame is; those come after `frame_count`.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_find_frame`
---@param name string
---@return integer?
function sheet:find_frame(name) end

---The index, or nil with no error.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_find_animation`
---@param name string
---@return integer?
function sheet:find_animation(name) end

---The index of that slice as it is in the sheet's frame of that index, or nil with no error.
---
---Lengths are in the pixels of a page. A bad index gives an error, and a description of nothing.
---
---In C: `cop_sheet_find_slice`
---@param name string
---@param frame integer|nil
---@return integer?
function sheet:find_slice(name, frame) end

---A map as it was loaded.
---
---In C: `cop_map`
---@class cop.map
local map = {}

---Tilemaps that show the map keep it.
---
---In C: `cop_map_release`
function map:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_map_is_alive`
---@return boolean
function map:is_alive() end

---Nil for a stale handle.
---
---In C: `cop_map_describe`
---@return cop.map_info
function map:describe() end

---Nil, with no error, if there is no such tile. Flips are ignored.
---
---In C: `cop_map_describe_tile`
---@param tile integer
---@return cop.map_tile
function map:describe_tile(tile) end

---These three give the first match in the file, or nil with no error. An object's iid serves as a name too.
---
---In C: `cop_map_find_layer`
---@param name string
---@return cop.map_layer_info
function map:find_layer(name) end

---These three give the first match in the file, or nil with no error. An object's iid serves as a name too.
---
---In C: `cop_map_find_object`
---@param name string
---@return cop.map_object
function map:find_object(name) end

---These three give the first match in the file, or nil with no error. An object's iid serves as a name too.
---
---In C: `cop_map_find_object_by_id`
---@param id integer
---@return cop.map_object
function map:find_object_by_id(id) end

---What the file has in a cell of `layers[layer_index]`, whatever a tilemap has put there since.
---
---In C: `cop_map_tile_at`
---@param layer_index integer
---@param cell cop.cell
---@return integer
---@overload fun(self: cop.map, layer_index: integer, x: integer, y: integer): integer
function map:tile_at(layer_index, cell) end

---A font at any size.
---
---In C: `cop_font`
---@class cop.font
local font = {}

---Labels that use the font keep it.
---
---In C: `cop_font_release`
function font:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_font_is_alive`
---@return boolean
function font:is_alive() end

---What was really loaded, which for a family may be another than was asked for.
---
---In C: `cop_font_describe`
---@return cop.font_info
function font:describe() end

---Whether the font itself has a Unicode character, without its fallbacks.
---
---In C: `cop_font_has_character`
---@param character integer
---@return boolean
function font:has_character(character) end

---What voices play.
---
---In C: `cop_sound`
---@class cop.sound
local sound = {}

---Its voices play on.
---
---WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
---
---In C: `cop_sound_release`
function sound:release() end

---False once this handle is released. Never reports an error.
---
---WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
---
---In C: `cop_sound_is_alive`
---@return boolean
function sound:is_alive() end

---It needs no sound device.
---
---WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
---
---In C: `cop_sound_describe`
---@return cop.sound_info
function sound:describe() end

---One playing of a sound. It ends by itself.
---
---In C: `cop_voice`
---@class cop.voice
---It keeps its place in the sound, and among the voices.
---
---In C: `cop_voice_is_paused`, `cop_voice_set_paused`
---@field paused boolean
---A factor from 0 to 16. Its own, as far as a `voice:fade_to()` has come.
---
---In C: `cop_voice_volume`, `cop_voice_set_volume`
---@field volume number
---A value beyond -1 or 1 counts as that.
---
---In C: `cop_voice_pan`, `cop_voice_set_pan`
---@field pan number
---A factor on speed and pitch together, from 1/16 to 8.
---
---In C: `cop_voice_pitch`, `cop_voice_set_pitch`
---@field pitch number
---A voice that stops looping finishes at the end of its lap, or plays on to the sound's end if the loop is its file's.
---
---In C: `cop_voice_is_looping`, `cop_voice_set_looping`
---@field looping boolean
local voice = {}

---True until it ends, also while it is paused or fading out.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_is_alive`
---@return boolean
function voice:is_alive() end

---Alive, and held neither by its own pause, nor its group's, nor its owner.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_is_playing`
---@return boolean
function voice:is_playing() end

---Its `on_finish` does not run.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_stop`
function voice:stop() end

---Fades to silence, and then stops. A voice that is not playing stops at once.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_fade_out`
---@param seconds number
function voice:fade_out(seconds) end

---It keeps its place in the sound, and among the voices.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_set_paused`
---@param paused boolean
function voice:set_paused(paused) end

---Reads what `voice:set_paused()` sets.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_is_paused`
---@return boolean
function voice:is_paused() end

---A factor from 0 to 16.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_set_volume`
---@param volume number
function voice:set_volume(volume) end

---Moves the volume in a straight line. The voice plays on, even at 0.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_fade_to`
---@param volume number
---@param seconds number
function voice:fade_to(volume, seconds) end

---A value beyond -1 or 1 counts as that.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_set_pan`
---@param pan number
function voice:set_pan(pan) end

---A factor on speed and pitch together, from 1/16 to 8.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_set_pitch`
---@param pitch number
function voice:set_pitch(pitch) end

---A voice that stops looping finishes at the end of its lap, or plays on to the sound's end if the loop is its file's.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_set_looping`
---@param looping boolean
function voice:set_looping(looping) end

---Reads what `voice:set_looping()` sets.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_is_looping`
---@return boolean
function voice:is_looping() end

---Past the end, a loop goes round and any other voice finishes.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_seek`
---@param seconds number
function voice:seek(seconds) end

---In seconds of the sound.
---
---A voice ends by itself, so all of these are silent for one that has ended: a setter does nothing, and a getter gives zero. Every change is smoothed over 5 ms, so that none clicks.
---
---In C: `cop_voice_time`
---@return number
function voice:time() end

---A program and its uniforms.
---
---In C: `cop_shader`
---@class cop.shader
local shader = {}

---The same program with uniforms of its own, which start as those of `shader` are now. It compiles nothing.
---
---In C: `cop_shader_copy`
---@return cop.shader
function shader:copy() end

---Nodes that use the shader keep it.
---
---In C: `cop_shader_release`
function shader:release() end

---False once this handle is released. Never reports an error.
---
---In C: `cop_shader_is_alive`
---@return boolean
function shader:is_alive() end

---For a `float`, an `int` or a `bool`.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_set_float`
---@param name string
---@param value number
---@return boolean
function shader:set_float(name, value) end

---Reads what `shader:set_float()` sets.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_float`
---@param name string
---@return number
function shader:float(name) end

---For a `vec2`.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_set_vec2`
---@param name string
---@param value cop.vec2
---@return boolean
---@overload fun(self: cop.shader, name: string, x: number, y: number): boolean
function shader:set_vec2(name, value) end

---Reads what `shader:set_vec2()` sets.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_vec2`
---@param name string
---@return cop.vec2
function shader:vec2(name) end

---For a `vec3` or a `vec4`, from 0 to 1 and with straight alpha.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_set_color`
---@param name string
---@param value cop.color|string
---@return boolean
function shader:set_color(name, value) end

---The nearest colour to its numbers. A `vec3` is opaque.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_color`
---@param name string
---@return cop.color
function shader:color(name) end

---For any type but a sampler. A matrix goes column by column, and an array may be given only its first elements.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_set_floats`
---@param name string
---@param values number[]
---@return boolean
function shader:set_floats(name, values) end

---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_floats`
---@param name string
---@return number[]
function shader:floats(name) end

---The sampler's coordinates go from 0 to 1 across the texture, which the shader then holds. Nil is opaque black.
---
---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_set_texture`
---@param name? string
---@param texture? cop.texture
---@return boolean
function shader:set_texture(name, texture) end

---Each fails if the shader declares no uniform of that name and size.
---
---In C: `cop_shader_texture`
---@param name string
---@return cop.texture
function shader:texture(name) end

---In C: `cop_node`
---@class cop.widget: cop.node
---Sets its `text`, or the `title` of a panel or a dialog.
---
---In C: `cop_widget_text`, `cop_widget_set_text`
---@field text cop.text
---A disabled widget is dimmed, and cannot be worked or focused. On any node, this goes for all widgets beneath it. False if it or a node above it is disabled.
---
---In C: `cop_widget_is_enabled`, `cop_widget_set_enabled`
---@field enabled boolean
---Keeps the focus from the widgets at and beneath `node`, which are then for pointers alone. The node's own setting, whatever those above it have.
---
---In C: `cop_widget_is_focusable`, `cop_widget_set_focusable`
---@field focusable boolean
local widget = {}

---Sets its `text`, or the `title` of a panel or a dialog.
---
---In C: `cop_widget_set_text`
---@param text string|number
---@return boolean
function widget:set_text(text) end

---Does what Enter would, callbacks included: for shortcuts and demonstrations. Returns false if it is disabled, or Enter does nothing to it.
---
---In C: `cop_widget_press`
---@return boolean
function widget:press() end

---Whether it has the focus of its scene, even while that takes no input.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_has_focus`
---@return boolean
function widget:has_focus() end

---Says where the focus goes from `widget` in a direction. Nil goes back to the nearest widget that lies that way.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_set_neighbor`
---@param direction cop.direction
---@param neighbor? cop.node
function widget:set_neighbor(direction, neighbor) end

---The one that was set, or nil if there is none or it has died.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_widget_neighbor`
---@param direction cop.direction
---@return cop.any_node
function widget:neighbor(direction) end

---What `node:add_body()` makes.
---
---In C: `cop_node`
---@class cop.body
---Any type but static also makes the node interpolated.
---
---In C: `cop_body_type_of`, `cop_body_set_type`
---@field type cop.body_type
---Of the centre of mass. A static body has none, and refuses one.
---
---In C: `cop_body_velocity`, `cop_body_set_velocity`
---@field velocity cop.vec2
---Clockwise.
---
---In C: `cop_body_angular_velocity`, `cop_body_set_angular_velocity`
---@field angular_velocity number
---Each step slows a dynamic body to this speed, whatever has sped it up, and keeps its direction. 0 is no limit.
---
---In C: `cop_body_max_speed`, `cop_body_set_max_speed`
---@field max_speed number
---The same for its turning, either way round.
---
---In C: `cop_body_max_angular_speed`, `cop_body_set_max_angular_speed`
---@field max_angular_speed number
---Zero means the mass that its colliders give it. 0 where nothing can move the body.
---
---In C: `cop_body_mass`, `cop_body_set_mass`
---@field mass number
---How hard the body is to turn about its centre of mass. It stays so, whatever happens to the mass, the colliders or the scale. Zero means the inertia that its mass has, spread as its colliders are. The angular impulse that adds one degree a second, or 0 where nothing can turn the body. That is `cop.radians()` of a textbook's moment of inertia.
---
---In C: `cop_body_inertia`, `cop_body_set_inertia`
---@field inertia number
---Puts a dynamic body's centre of mass at a point in its node's own space, which is scaled and mirrored with the node. A low one keeps a car on its wheels. The node does not move, and the inertia does not change. The centre of mass in the node's own space. A body that is not dynamic has it at the origin.
---
---In C: `cop_body_local_center`, `cop_body_set_local_center`
---@field local_center cop.vec2
---As `cop.body_def.damping` and `cop.body_def.angular_damping`.
---
---In C: `cop_body_damping`, `cop_body_set_damping`
---@field damping number
---As `cop.body_def.damping` and `cop.body_def.angular_damping`. The second of the two that `body:set_damping()` takes.
---
---In C: `cop_body_angular_damping`, `cop_body_set_damping`
---@field angular_damping number
---From -1,000 to 1,000. Here 0 is weightless.
---
---In C: `cop_body_gravity_scale`, `cop_body_set_gravity_scale`
---@field gravity_scale number
---As `cop.body_def.fixed_rotation`. As it was last set.
---
---In C: `cop_body_has_fixed_rotation`, `cop_body_set_fixed_rotation`
---@field fixed_rotation boolean
---As `cop.body_def.bullet`.
---
---In C: `cop_body_is_bullet`, `cop_body_set_bullet`
---@field bullet boolean
---A body that is put to sleep stays where it is, even in the air, until a call or a moving body wakes it. Bodies that have rested for half a second sleep until something disturbs them.
---
---In C: `cop_body_is_sleeping`, `cop_body_set_sleeping`
---@field sleeping boolean
---The steepest ground that the body stands on, from 0 to 85 degrees. It slides down anything steeper. Default: 50.
---
---In C: `cop_body_slope_limit`, `cop_body_set_slope_limit`
---@field slope_limit number
---The highest edge that it walks up, or down without leaving the ground. 0 is none. Default: a fifth of its height.
---
---In C: `cop_body_step_height`, `cop_body_set_step_height`
---@field step_height number
---How far it is moved aside when a jump clips the corner of a ceiling. 0 is never. Default: a quarter of its width.
---
---In C: `cop_body_corner_slip`, `cop_body_set_corner_slip`
---@field corner_slip number
local body = {}

---Ends the body with its colliders and joints. The node stays.
---
---In C: `cop_body_remove`
function body:remove() end

---Any type but static also makes the node interpolated.
---
---In C: `cop_body_set_type`
---@param type cop.body_type
function body:set_type(type) end

---Replaces the body's handler. Nil means none.
---
---In C: `cop_body_set_contact_handler`
---@param handler? cop.contact_handler
---@return boolean
function body:set_contact_handler(handler) end

---Sets the node's position, in its parent's space, without a kinematic body pushing anything on the way.
---
---In C: `cop_body_teleport`
---@param position cop.vec2
---@overload fun(self: cop.body, x: number, y: number)
function body:teleport(position) end

---Of the centre of mass. A static body has none, and refuses one.
---
---In C: `cop_body_set_velocity`
---@param velocity cop.vec2
---@overload fun(self: cop.body, x: number, y: number)
function body:set_velocity(velocity) end

---Clockwise.
---
---In C: `cop_body_set_angular_velocity`
---@param degrees_a_second number
function body:set_angular_velocity(degrees_a_second) end

---Each step slows a dynamic body to this speed, whatever has sped it up, and keeps its direction. 0 is no limit.
---
---In C: `cop_body_set_max_speed`
---@param speed number
function body:set_max_speed(speed) end

---The same for its turning, either way round.
---
---In C: `cop_body_set_max_angular_speed`
---@param degrees_a_second number
function body:set_max_angular_speed(degrees_a_second) end

---These change the velocity at once, by the impulse over the mass. At a `point` of the physics world's space, an impulse turns the body too. Impulses, forces and torques do nothing to a body that is not dynamic.
---
---In C: `cop_body_apply_impulse`
---@param impulse cop.vec2
---@overload fun(self: cop.body, x: number, y: number)
function body:apply_impulse(impulse) end

---These change the velocity at once, by the impulse over the mass. At a `point` of the physics world's space, an impulse turns the body too. Impulses, forces and torques do nothing to a body that is not dynamic.
---
---In C: `cop_body_apply_impulse_at`
---@param impulse cop.vec2
---@param point cop.vec2
---@overload fun(self: cop.body, impulse_x: number, impulse_y: number, point_x: number, point_y: number)
function body:apply_impulse_at(impulse, point) end

---Changes the angular velocity by the impulse over the inertia.
---
---In C: `cop_body_apply_angular_impulse`
---@param impulse number
function body:apply_angular_impulse(impulse) end

---These act through the next step alone, so apply them in a fixed update.
---
---In C: `cop_body_apply_force`
---@param force cop.vec2
---@overload fun(self: cop.body, x: number, y: number)
function body:apply_force(force) end

---These act through the next step alone, so apply them in a fixed update.
---
---In C: `cop_body_apply_force_at`
---@param force cop.vec2
---@param point cop.vec2
---@overload fun(self: cop.body, force_x: number, force_y: number, point_x: number, point_y: number)
function body:apply_force_at(force, point) end

---An offset times a force. It gives an angular acceleration of the torque over the inertia.
---
---In C: `cop_body_apply_torque`
---@param torque number
function body:apply_torque(torque) end

---Zero means the mass that its colliders give it.
---
---In C: `cop_body_set_mass`
---@param mass number
function body:set_mass(mass) end

---How hard the body is to turn about its centre of mass. It stays so, whatever happens to the mass, the colliders or the scale. Zero means the inertia that its mass has, spread as its colliders are.
---
---In C: `cop_body_set_inertia`
---@param inertia number
function body:set_inertia(inertia) end

---Puts a dynamic body's centre of mass at a point in its node's own space, which is scaled and mirrored with the node. A low one keeps a car on its wheels. The node does not move, and the inertia does not change.
---
---In C: `cop_body_set_local_center`
---@param center cop.vec2
---@overload fun(self: cop.body, x: number, y: number)
function body:set_local_center(center) end

---Goes back to the centre of mass that the colliders give it.
---
---In C: `cop_body_reset_local_center`
function body:reset_local_center() end

---The same point in the physics world's space.
---
---In C: `cop_body_center_of_mass`
---@return cop.vec2
function body:center_of_mass() end

---As `cop.body_def.damping` and `cop.body_def.angular_damping`.
---
---In C: `cop_body_set_damping`
---@param damping number
---@param angular_damping number
function body:set_damping(damping, angular_damping) end

---From -1,000 to 1,000. Here 0 is weightless.
---
---In C: `cop_body_set_gravity_scale`
---@param scale number
function body:set_gravity_scale(scale) end

---As `cop.body_def.fixed_rotation`.
---
---In C: `cop_body_set_fixed_rotation`
---@param fixed boolean
function body:set_fixed_rotation(fixed) end

---As it was last set.
---
---In C: `cop_body_has_fixed_rotation`
---@return boolean
function body:has_fixed_rotation() end

---As `cop.body_def.bullet`.
---
---In C: `cop_body_set_bullet`
---@param bullet boolean
function body:set_bullet(bullet) end

---Reads what `body:set_bullet()` sets.
---
---In C: `cop_body_is_bullet`
---@return boolean
function body:is_bullet() end

---Bodies that have rested for half a second sleep until something disturbs them.
---
---In C: `cop_body_is_sleeping`
---@return boolean
function body:is_sleeping() end

---A body that is put to sleep stays where it is, even in the air, until a call or a moving body wakes it.
---
---In C: `cop_body_set_sleeping`
---@param sleeping boolean
function body:set_sleeping(sleeping) end

---Whether the last step left the body standing on something no steeper than its `body.slope_limit`. Up is against gravity.
---
---In C: `cop_body_is_on_ground`
---@return boolean
function body:is_on_ground() end

---The same, with what a character rides on, or the most level of any other body's contacts.
---
---In C: `cop_body_ground`
---@return cop.contact?
function body:ground() end

---Moves a character sideways for one step, so call it in each fixed update. Returns whether it stands on the ground.
---
---`speed` is to the right and over the ground, and is reached by `acceleration`, or at once if that is 0. The body rides what it stands on, holds still on slopes and follows slopes and steps, until it is given a velocity upward. If that is set with `body:set_velocity()` on rising ground, the ground's is added. character.h has its limits.
---
---In C: `cop_body_walk`
---@param speed number
---@param acceleration? number
---@return boolean
function body:walk(speed, acceleration) end

---Gives the body's contacts.
---
---In C: `cop_body_contacts`
---@return cop.contact[]
function body:contacts() end

---Lets the body fall through the one-way colliders that it stands on.
---
---In C: `cop_body_drop_through`
function body:drop_through() end

---The body's colliders, from 1 and oldest first. Nil beyond the last.
---
---In C: `cop_body_collider`
---@param index integer
---@return cop.collider
function body:collider(index) end

---The steepest ground that the body stands on, from 0 to 85 degrees. It slides down anything steeper. Default: 50.
---
---In C: `cop_body_set_slope_limit`
---@param degrees number
function body:set_slope_limit(degrees) end

---The highest edge that it walks up, or down without leaving the ground. 0 is none. Default: a fifth of its height.
---
---In C: `cop_body_set_step_height`
---@param height number
function body:set_step_height(height) end

---How far it is moved aside when a jump clips the corner of a ceiling. 0 is never. Default: a quarter of its width.
---
---In C: `cop_body_set_corner_slip`
---@param distance number
function body:set_corner_slip(distance) end

---What `node:add_hitbox()` makes.
---
---In C: `cop_node`
---@class cop.hitbox
---These change the fields of those names in `cop.hitbox_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_hitbox_layers`, `cop_hitbox_set_layers`
---@field layers integer
---These change the fields of those names in `cop.hitbox_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_hitbox_layer_mask`, `cop_hitbox_set_layer_mask`
---@field layer_mask integer
local hitbox = {}

---The node stays, and no query finds it.
---
---In C: `cop_hitbox_remove`
function hitbox:remove() end

---These change the fields of those names in `cop.hitbox_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_hitbox_set_layers`
---@param layers integer
function hitbox:set_layers(layers) end

---These change the fields of those names in `cop.hitbox_def`. Here 0 is no layers, and not the default.
---
---In C: `cop_hitbox_set_layer_mask`
---@param layer_mask integer
function hitbox:set_layer_mask(layer_mask) end

---Finds all that it overlaps now, with their depths.
---
---Among the other hitboxes of its scene that are in its mask.
---
---In C: `cop_hitbox_overlaps`
---@return cop.hitbox_hit[]
function hitbox:overlaps() end

---Tests these two alone, whatever their layers and scenes. Of a map's layer it gives the first solid cell or object, or else the first of another kind.
---
---Among the other hitboxes of its scene that are in its mask.
---
---In C: `cop_hitbox_overlaps_node`
---@param other? cop.node
---@return cop.hitbox_hit?
function hitbox:overlaps_node(other) end

---Finds the first that it would run into, without moving it. One that it overlaps already counts only if the motion goes deeper. Hitboxes beneath the node, which would move with it, do not count.
---
---Among the other hitboxes of its scene that are in its mask.
---
---In C: `cop_hitbox_sweep`
---@param motion cop.vec2
---@return cop.hitbox_hit?
---@overload fun(self: cop.hitbox, x: number, y: number): cop.hitbox_hit?
function hitbox:sweep(motion) end

---Moves the node as far as it can, sliding along what it runs into. The hits, at most four, are in the order met.
---
---Among the other hitboxes of its scene that are in its mask.
---
---In C: `cop_hitbox_move`
---@param motion cop.vec2
---@return cop.hitbox_hit[]
---@overload fun(self: cop.hitbox, x: number, y: number): cop.hitbox_hit[]
function hitbox:move(motion) end

---In C: `cop_node`
---@class cop.custom: cop.node

---What `cop.scene()` makes.
---
---In C: `cop_node`
---@class cop.scene: cop.node

---What `cop.overlay()` makes.
---
---In C: `cop_node`
---@class cop.overlay: cop.scene

---What `cop.sprite()` makes.
---
---In C: `cop_node`
---@class cop.sprite: cop.node
---Holds the current animation, or lets it go on. Playing any animation also ends the pause.
---
---In C: `cop_sprite_is_paused`, `cop_sprite_set_paused`
---@field animation_paused boolean
---From 0 to 1,000, for the current animation. That of the current animation, or 1 if there is none.
---
---In C: `cop_sprite_speed`, `cop_sprite_set_speed`
---@field animation_speed number
---Stops any animation. A file that cannot be loaded shows the placeholder. Any other error leaves the sprite as it was. What it shows now. Of several handles to one texture, it has the last that any sprite was given.
---
---In C: `cop_sprite_frame`, `cop_sprite_set_frame`
---@field frame cop.frame|string
---Mirrors the picture inside the sprite's box. Its anchor and its children stay where they are. These read what `sprite:set_flip()` sets, whatever the scale.
---
---In C: `cop_sprite_is_flipped_x`, `cop_sprite_set_flip`
---@field flip_x boolean
---Mirrors the picture inside the sprite's box. Its anchor and its children stay where they are. These read what `sprite:set_flip()` sets, whatever the scale.
---
---In C: `cop_sprite_is_flipped_y`, `cop_sprite_set_flip`
---@field flip_y boolean
local sprite = {}

---Shows the animation's first frame at once. If it is the current one already it only goes on, so this can be called every frame.
---
---In C: `cop_sprite_play`
---@param animation string
---@return boolean
---@overload fun(self: cop.sprite, def?: cop.sprite_play_def): boolean
function sprite:play(animation) end

---If the animation is the current one, in the same order, it keeps its place and takes the rest of the def.
---
---In C: `cop_sprite_play_with`
---@param def? cop.sprite_play_def
---@return boolean
function sprite:play_with(def) end

---Ends the animation where it is, with no `on_finish`.
---
---In C: `cop_sprite_stop`
function sprite:stop() end

---Holds the current animation, or lets it go on. Playing any animation also ends the pause.
---
---In C: `cop_sprite_set_paused`
---@param paused boolean
function sprite:set_animation_paused(paused) end

---Reads what `sprite:set_animation_paused()` sets.
---
---In C: `cop_sprite_is_paused`
---@return boolean
function sprite:is_animation_paused() end

---From 0 to 1,000, for the current animation.
---
---In C: `cop_sprite_set_speed`
---@param speed number
function sprite:set_animation_speed(speed) end

---Moves the current animation to the start of the frame at that index.
---
---In C: `cop_sprite_seek`
---@param index integer
---@return boolean
function sprite:seek(index) end

---Whether there is a current animation, and it is not paused.
---
---In C: `cop_sprite_is_playing`
---@return boolean
function sprite:is_playing() end

---The name of the current animation, paused or not, or nil. It lasts until another is played.
---
---In C: `cop_sprite_animation`
---@return string
function sprite:animation() end

---The index in the current animation, or nil.
---
---In C: `cop_sprite_animation_index`
---@return integer?
function sprite:animation_index() end

---Stops any animation. A file that cannot be loaded shows the placeholder. Any other error leaves the sprite as it was.
---
---In C: `cop_sprite_set_frame`
---@param frame? cop.frame|string
---@return boolean
function sprite:set_frame(frame) end

---The name of the sheet's frame that it shows, or "".
---
---In C: `cop_sprite_frame_name`
---@return string
function sprite:frame_name() end

---The part of its image that the sprite shows.
---
---In C: `cop_sprite_source`
---@return cop.rect
function sprite:source() end

---Mirrors the picture inside the sprite's box. Its anchor and its children stay where they are.
---
---In C: `cop_sprite_set_flip`
---@param x boolean
---@param y? boolean
function sprite:set_flip(x, y) end

---These read what `sprite:set_flip()` sets, whatever the scale.
---
---In C: `cop_sprite_is_flipped_x`
---@return boolean
function sprite:is_flipped_x() end

---These read what `sprite:set_flip()` sets, whatever the scale.
---
---In C: `cop_sprite_is_flipped_y`
---@return boolean
function sprite:is_flipped_y() end

---What `cop.rectangle()` makes.
---
---In C: `cop_node`
---@class cop.rectangle: cop.node

---What `cop.label()` makes.
---
---In C: `cop_node`
---@class cop.label: cop.node
---Shows it as it is, brackets and all. Nil is the empty text. The text, without any markup.
---
---In C: `cop_label_text`, `cop_label_set_text`
---@field text cop.text
---Replaces the spans of the text that it has now. Those that were set, or that its markup made.
---
---In C: `cop_label_spans`, `cop_label_set_spans`
---@field spans cop.text_span[]
---A nil `font` is the engine's default. The handle that was given, or nil for the default font. If it came from a `font_file` or an earlier default, or that handle has been released, it is the font's own, which is good while anything uses the font.
---
---In C: `cop_label_font`, `cop_label_set_font`
---@field font cop.font
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_font_size`, `cop_label_set_font_size`
---@field font_size number
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_color`, `cop_label_set_color`
---@field color cop.color|cop.color_as_text
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_align`, `cop_label_set_align`
---@field align cop.align
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_wrap_width`, `cop_label_set_wrap_width`
---@field wrap_width number
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_max_lines`, `cop_label_set_max_lines`
---@field max_lines integer
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_line_spacing`, `cop_label_set_line_spacing`
---@field line_spacing number
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_letter_spacing`, `cop_label_set_letter_spacing`
---@field letter_spacing number
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_direction`, `cop_label_set_direction`
---@field direction cop.text_direction
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_outline_width`, `cop_label_set_outline`
---@field outline_width number
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_outline_color`, `cop_label_set_outline`
---@field outline_color cop.color|cop.color_as_text
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_shadow_offset`, `cop_label_set_shadow`
---@field shadow_offset cop.vec2
---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---In C: `cop_label_shadow_color`, `cop_label_set_shadow`
---@field shadow_color cop.color|cop.color_as_text
---These change the fields of those names in `cop.label_def`, but take colours literally. The tag, or "".
---
---In C: `cop_label_language`, `cop_label_set_language`
---@field language string
---Shows the first `count` graphemes, or all if it is negative. A reveal goes on from there. How many graphemes are shown.
---
---In C: `cop_label_revealed`, `cop_label_set_revealed`
---@field revealed integer
local label = {}

---Shows it as it is, brackets and all. Nil is the empty text.
---
---New text has no spans but those of its markup. It is shown whole, or revealed afresh if the label has a reveal rate. Setting the text that a label has already costs little, and does not start the reveal again.
---
---In C: `cop_label_set_text`
---@param text? string|number
---@return boolean
function label:set_text(text) end

---See `cop.label_def.markup`.
---
---New text has no spans but those of its markup. It is shown whole, or revealed afresh if the label has a reveal rate. Setting the text that a label has already costs little, and does not start the reveal again.
---
---In C: `cop_label_set_markup`
---@param markup string
---@return boolean
function label:set_markup(markup) end

---Replaces the spans of the text that it has now.
---
---New text has no spans but those of its markup. It is shown whole, or revealed afresh if the label has a reveal rate. Setting the text that a label has already costs little, and does not start the reveal again.
---
---In C: `cop_label_set_spans`
---@param spans cop.text_span[]
---@return boolean
function label:set_spans(spans) end

---A nil `font` is the engine's default.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_font`
---@param font? cop.font
---@return boolean
function label:set_font(font) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_font_size`
---@param size number
---@return boolean
function label:set_font_size(size) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_color`
---@param color cop.color|string
---@return boolean
function label:set_color(color) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_align`
---@param align cop.align
---@return boolean
function label:set_align(align) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_wrap_width`
---@param width number
---@return boolean
function label:set_wrap_width(width) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_max_lines`
---@param lines integer
---@return boolean
function label:set_max_lines(lines) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_line_spacing`
---@param spacing number
---@return boolean
function label:set_line_spacing(spacing) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_letter_spacing`
---@param spacing number
---@return boolean
function label:set_letter_spacing(spacing) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_direction`
---@param direction cop.text_direction
---@return boolean
function label:set_direction(direction) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_outline`
---@param width number
---@param color cop.color|string
---@return boolean
function label:set_outline(width, color) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_shadow`
---@param offset cop.vec2
---@param color cop.color|string
---@return boolean
---@overload fun(self: cop.label, x: number, y: number, color: cop.color|string): boolean
function label:set_shadow(offset, color) end

---These change the fields of those names in `cop.label_def`, but take colours literally.
---
---A call that fails changes nothing.
---
---In C: `cop_label_set_language`
---@param language string
---@return boolean
function label:set_language(language) end

---Hides the text, and shows `rate` more graphemes each second of the label's time. Each new text is revealed likewise. A rate of 0 ends that, and shows all.
---
---The text is laid out whole, so no word jumps to the next line as it appears.
---
---In C: `cop_label_reveal`
---@param rate number
---@return boolean
function label:reveal(rate) end

---The rate that it was last given.
---
---The text is laid out whole, so no word jumps to the next line as it appears.
---
---In C: `cop_label_reveal_rate`
---@return number
function label:reveal_rate() end

---Shows the first `count` graphemes, or all if it is negative. A reveal goes on from there.
---
---The text is laid out whole, so no word jumps to the next line as it appears.
---
---In C: `cop_label_set_revealed`
---@param count integer
---@return boolean
function label:set_revealed(count) end

---Whether any are still hidden.
---
---The text is laid out whole, so no word jumps to the next line as it appears.
---
---In C: `cop_label_is_revealing`
---@return boolean
function label:is_revealing() end

---They are up to date straight after any change.
---
---In C: `cop_label_metrics`
---@return cop.text_metrics
function label:metrics() end

---Where the caret goes before that offset: a rectangle of no width, as high as a line.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_label_caret`
---@param offset integer
---@return cop.rect
function label:caret(offset) end

---The offset whose caret is nearest to `point`.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_label_offset_at`
---@param point cop.vec2
---@return integer
---@overload fun(self: cop.label, x: number, y: number): integer
function label:offset_at(point) end

---What to highlight between two offsets: a rectangle for each line, or several where directions mix.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_label_range_rects`
---@param start integer
---@param end_ integer
---@return cop.rect[]
function label:range_rects(start, end_) end

---What `cop.camera()` makes.
---
---In C: `cop_node`
---@class cop.camera: cop.node
---Sets the node's scale. It must be above zero. The zoom that it is set to, which is the node's scale along x. `camera:view_scale()` is what shows.
---
---In C: `cop_camera_zoom`, `cop_camera_set_zoom`
---@field zoom number
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_viewport`, `cop_camera_set_viewport`
---@field viewport cop.rect
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_view_size`, `cop_camera_set_view_size`
---@field view_size cop.vec2
---An all-zero rectangle takes the bounds away.
---
---In C: `cop_camera_bounds`, `cop_camera_set_bounds`
---@field bounds cop.rect
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_offset`, `cop_camera_set_offset`
---@field offset cop.vec2
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_dead_zone`, `cop_camera_set_dead_zone`
---@field dead_zone cop.vec2
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_smoothing`, `cop_camera_set_smoothing`
---@field smoothing cop.smoothing
---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_layer_mask`, `cop_camera_set_layer_mask`
---@field layer_mask integer
local camera = {}

---A node of the viewport's size, with its origin at the top left, that the camera does not move or zoom. It lives as long as the camera, is drawn over all that the camera shows, and gets input first.
---
---In C: `cop_camera_hud`
---@return cop.node
function camera:hud() end

---Sets the node's scale. It must be above zero.
---
---In C: `cop_camera_set_zoom`
---@param zoom number
function camera:set_zoom(zoom) end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_viewport`
---@param viewport cop.rect
---@overload fun(self: cop.camera, x: number, y: number, width: number, height: number)
function camera:set_viewport(viewport) end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_view_size`
---@param size cop.vec2
---@overload fun(self: cop.camera, x: number, y: number)
function camera:set_view_size(size) end

---An all-zero rectangle takes the bounds away.
---
---In C: `cop_camera_set_bounds`
---@param bounds cop.rect
---@overload fun(self: cop.camera, x: number, y: number, width: number, height: number)
function camera:set_bounds(bounds) end

---Nil ends the chase. So does the node's death.
---
---In C: `cop_camera_follow`
---@param node? cop.node
function camera:follow(node) end

---The node that it chases, or nil.
---
---In C: `cop_camera_followed`
---@return cop.any_node
function camera:followed() end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_offset`
---@param offset cop.vec2
---@overload fun(self: cop.camera, x: number, y: number)
function camera:set_offset(offset) end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_dead_zone`
---@param size cop.vec2
---@overload fun(self: cop.camera, x: number, y: number)
function camera:set_dead_zone(size) end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_smoothing`
---@param smoothing cop.smoothing
function camera:set_smoothing(smoothing) end

---These change the fields of those names in `cop.camera_def`.
---
---In C: `cop_camera_set_layer_mask`
---@param layer_mask integer
function camera:set_layer_mask(layer_mask) end

---Skips the smoothing and the dead zone once: call it after a teleport.
---
---In C: `cop_camera_reset_smoothing`
function camera:reset_smoothing() end

---Shakes the view by up to `distance` on the screen, dying away over `seconds`. A weaker shake does not cut a stronger one short, and a distance of 0 ends it. It does not use the game's random numbers.
---
---In C: `cop_camera_shake`
---@param distance number
---@param seconds number
function camera:shake(distance, seconds) end

---The point at the middle of the view, without the shake.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_view_center`
---@return cop.vec2
function camera:view_center() end

---Units of the screen for one of the world, so it includes what `view_size` asks for.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_view_scale`
---@return number
function camera:view_scale() end

---The upright bounds of the part of the world that is in view.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_view_bounds`
---@return cop.rect
function camera:view_bounds() end

---The viewport in screen space. Its edges lie on whole pixels.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_screen_bounds`
---@return cop.rect
function camera:screen_bounds() end

---These convert a point between screen space and the world, through this camera.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_to_world`
---@param screen_point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.camera, x: number, y: number): cop.vec2
function camera:screen_to_world(screen_point) end

---These convert a point between screen space and the world, through this camera.
---
---As it would be if no more time passed: with the bounds, the chase and the smoothing so far.
---
---In C: `cop_camera_from_world`
---@param world_point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.camera, x: number, y: number): cop.vec2
function camera:world_to_screen(world_point) end

---What `cop.shape()` makes.
---
---In C: `cop_node`
---@class cop.shape: cop.node
---Replaces the whole paint. Nil is plain white. The paint as it was given.
---
---In C: `cop_shape_paint`, `cop_shape_set_paint`
---@field paint cop.paint|cop.color|string
---Allocates only for more points than the shape has ever had.
---
---In C: `cop_shape_points`, `cop_shape_set_points`
---@field points cop.vec2[]
---These change the fields of those names in `cop.shape_def`.
---
---In C: `cop_shape_corners`, `cop_shape_set_corners`
---@field corners cop.corners|number
---These change the fields of those names in `cop.shape_def`.
---
---In C: `cop_shape_start_angle`, `cop_shape_set_angles`
---@field start_angle number
---These change the fields of those names in `cop.shape_def`.
---
---In C: `cop_shape_sweep`, `cop_shape_set_angles`
---@field sweep number
local shape = {}

---Replaces the whole paint. Nil is plain white.
---
---In C: `cop_shape_set_paint`
---@param paint? cop.paint|cop.color|string
---@return boolean
function shape:set_paint(paint) end

---Allocates only for more points than the shape has ever had.
---
---In C: `cop_shape_set_points`
---@param points cop.vec2[]
---@return boolean
function shape:set_points(points) end

---These change the fields of those names in `cop.shape_def`.
---
---In C: `cop_shape_set_corners`
---@param corners cop.corners|number
---@return boolean
function shape:set_corners(corners) end

---These change the fields of those names in `cop.shape_def`.
---
---In C: `cop_shape_set_angles`
---@param start_angle number
---@param sweep number
---@return boolean
function shape:set_angles(start_angle, sweep) end

---What `cop.mesh()` makes.
---
---In C: `cop_node`
---@class cop.mesh: cop.node
---Allocates only for more vertices or indices than the mesh has ever had.
---
---In C: `cop_mesh_triangles`, `cop_mesh_set_triangles`
---@field triangles cop.triangles
---A frame that names no picture makes it plain. All zero if it has no picture.
---
---In C: `cop_mesh_frame`, `cop_mesh_set_frame`
---@field frame cop.frame|string
local mesh = {}

---Replaces the vertices from `first` on, which the mesh must have. It never allocates.
---
---In C: `cop_mesh_set_vertices`
---@param first integer
---@param vertices cop.mesh_vertex[]
---@return boolean
function mesh:set_vertices(first, vertices) end

---Those from `first` on.
---
---In C: `cop_mesh_vertices`
---@param first integer
---@return cop.mesh_vertex[]
function mesh:vertices(first) end

---Allocates only for more vertices or indices than the mesh has ever had.
---
---In C: `cop_mesh_set_triangles`
---@param triangles? cop.triangles
---@return boolean
function mesh:set_triangles(triangles) end

---A frame that names no picture makes it plain.
---
---In C: `cop_mesh_set_frame`
---@param frame? cop.frame|string
---@return boolean
function mesh:set_frame(frame) end

---What `cop.nine_slice()` makes.
---
---In C: `cop_node`
---@class cop.nine_slice: cop.node
---Changes the picture, and keeps the size and any insets that the game gave. After an error it is as it was.
---
---In C: `cop_nine_slice_frame`, `cop_nine_slice_set_frame`
---@field frame cop.frame|string
---All zeros go back to the default. Those in use.
---
---In C: `cop_nine_slice_insets`, `cop_nine_slice_set_insets`
---@field insets cop.insets|number
---Mirrors the picture inside its box, as `sprite:set_flip()` does.
---
---In C: `cop_nine_slice_is_flipped_x`, `cop_nine_slice_set_flip`
---@field flip_x boolean
---Mirrors the picture inside its box, as `sprite:set_flip()` does.
---
---In C: `cop_nine_slice_is_flipped_y`, `cop_nine_slice_set_flip`
---@field flip_y boolean
local nine_slice = {}

---Changes the picture, and keeps the size and any insets that the game gave. After an error it is as it was.
---
---In C: `cop_nine_slice_set_frame`
---@param frame? cop.frame|string
---@return boolean
function nine_slice:set_frame(frame) end

---All zeros go back to the default.
---
---In C: `cop_nine_slice_set_insets`
---@param insets cop.insets|number
---@return boolean
function nine_slice:set_insets(insets) end

---Mirrors the picture inside its box, as `sprite:set_flip()` does.
---
---In C: `cop_nine_slice_set_flip`
---@param x boolean
---@param y? boolean
function nine_slice:set_flip(x, y) end

---These read what `nine_slice:set_flip()` sets.
---
---In C: `cop_nine_slice_is_flipped_x`
---@return boolean
function nine_slice:is_flipped_x() end

---These read what `nine_slice:set_flip()` sets.
---
---In C: `cop_nine_slice_is_flipped_y`
---@return boolean
function nine_slice:is_flipped_y() end

---What `cop.progress()` makes.
---
---In C: `cop_node`
---@class cop.progress: cop.node
---Clamped to 0..1.
---
---In C: `cop_progress_value`, `cop_progress_set_value`
---@field value number
---The node keeps its size. A frame that names no picture makes it plain. All zero if it has no picture.
---
---In C: `cop_progress_frame`, `cop_progress_set_frame`
---@field frame cop.frame|string
local progress = {}

---Clamped to 0..1.
---
---In C: `cop_progress_set_value`
---@param value number
function progress:set_value(value) end

---The node keeps its size. A frame that names no picture makes it plain.
---
---In C: `cop_progress_set_frame`
---@param frame? cop.frame|string
---@return boolean
function progress:set_frame(frame) end

---What `cop.streak()` makes.
---
---In C: `cop_node`
---@class cop.streak: cop.node
---At the head. Here 0 is nothing, and not the default.
---
---In C: `cop_streak_width`, `cop_streak_set_width`
---@field width number
---They are literal, so either can be transparent.
---
---In C: `cop_streak_head_color`, `cop_streak_set_colors`
---@field color cop.color|cop.color_as_text
---They are literal, so either can be transparent.
---
---In C: `cop_streak_tail_color`, `cop_streak_set_colors`
---@field tail_color cop.color|cop.color_as_text
local streak = {}

---Starts afresh behind another node. With nil, as when its node dies, what there is runs out.
---
---In C: `cop_streak_follow`
---@param node? cop.node
function streak:follow(node) end

---The node that it follows, or nil.
---
---In C: `cop_streak_followed`
---@return cop.any_node
function streak:followed() end

---Wipes the ribbon: call it in the frame of a teleport.
---
---In C: `cop_streak_reset`
function streak:reset() end

---At the head. Here 0 is nothing, and not the default.
---
---In C: `cop_streak_set_width`
---@param width number
function streak:set_width(width) end

---They are literal, so either can be transparent.
---
---In C: `cop_streak_set_colors`
---@param head cop.color|string
---@param tail cop.color|string
function streak:set_colors(head, tail) end

---These read what `streak:set_colors()` sets.
---
---In C: `cop_streak_head_color`
---@return cop.color
function streak:head_color() end

---What `cop.backdrop()` makes.
---
---In C: `cop_node`
---@class cop.backdrop: cop.node
---The colour is literal, so a transparent one takes it away.
---
---In C: `cop_backdrop_color`, `cop_backdrop_set_color`
---@field color cop.color|cop.color_as_text
---Nil takes it away. It never allocates. Each stop has the place that it is drawn at.
---
---In C: `cop_backdrop_gradient`, `cop_backdrop_set_gradient`
---@field gradient cop.gradient
---The node keeps its size, if it has one. A frame that names no picture takes the picture away. All zero if it has no picture.
---
---In C: `cop_backdrop_frame`, `cop_backdrop_set_frame`
---@field frame cop.frame|string
---These change the fields of those names in `cop.backdrop_def`.
---
---In C: `cop_backdrop_parallax`, `cop_backdrop_set_parallax`
---@field parallax cop.vec2|cop.number_for_both
---These change the fields of those names in `cop.backdrop_def`.
---
---In C: `cop_backdrop_velocity`, `cop_backdrop_set_velocity`
---@field velocity cop.vec2
local backdrop = {}

---The colour is literal, so a transparent one takes it away.
---
---In C: `cop_backdrop_set_color`
---@param color cop.color|string
function backdrop:set_color(color) end

---Nil takes it away. It never allocates.
---
---In C: `cop_backdrop_set_gradient`
---@param gradient? cop.gradient
---@return boolean
function backdrop:set_gradient(gradient) end

---The node keeps its size, if it has one. A frame that names no picture takes the picture away.
---
---In C: `cop_backdrop_set_frame`
---@param frame? cop.frame|string
---@return boolean
function backdrop:set_frame(frame) end

---These change the fields of those names in `cop.backdrop_def`.
---
---In C: `cop_backdrop_set_parallax`
---@param parallax cop.vec2|number
---@overload fun(self: cop.backdrop, x: number, y: number)
function backdrop:set_parallax(parallax) end

---These change the fields of those names in `cop.backdrop_def`.
---
---In C: `cop_backdrop_set_velocity`
---@param velocity cop.vec2
---@overload fun(self: cop.backdrop, x: number, y: number)
function backdrop:set_velocity(velocity) end

---Moves the picture as its velocity does, with no loss of precision however far it has gone.
---
---In C: `cop_backdrop_scroll`
---@param distance cop.vec2
---@overload fun(self: cop.backdrop, x: number, y: number)
function backdrop:scroll(distance) end

---What `cop.emitter()` makes.
---
---In C: `cop_node`
---@class cop.emitter: cop.node
---Living particles keep what they were born with, but for gravity, drag, `aspect`, `aligned`, `fade_in`, the blend mode and the picture. A change of `space` or `motion` clears them. The settings in use, with their defaults filled in.
---
---In C: `cop_emitter_settings`, `cop_emitter_set_settings`
---@field settings cop.particle_settings
---Changes only the rate: for a throttle.
---
---In C: `cop_emitter_rate`, `cop_emitter_set_rate`
---@field rate number
local emitter = {}

---Living particles keep what they were born with, but for gravity, drag, `aspect`, `aligned`, `fade_in`, the blend mode and the picture. A change of `space` or `motion` clears them.
---
---In C: `cop_emitter_set_settings`
---@param settings? cop.particle_settings
---@return boolean
function emitter:set_settings(settings) end

---Changes only the rate: for a throttle.
---
---In C: `cop_emitter_set_rate`
---@param rate number
---@return boolean
function emitter:set_rate(rate) end

---A texture for the particles' picture.
---
---In C: `cop_emitter_texture`
---@return cop.texture
function emitter:texture() end

---Begins the duration and the bursts again, unless it is emitting already.
---
---In C: `cop_emitter_start`
function emitter:start() end

---Stops emitting. The living particles live on.
---
---In C: `cop_emitter_stop`
function emitter:stop() end

---Removes the living particles.
---
---In C: `cop_emitter_clear`
function emitter:clear() end

---Emits that many now, where the emitter is, even if it is stopped.
---
---In C: `cop_emitter_burst`
---@param count integer
---@return boolean
function emitter:burst(count) end

---Runs it for that long, now, on top of the frames' time. `on_finish` waits for the next frame.
---
---In C: `cop_emitter_advance`
---@param seconds number
---@return boolean
function emitter:advance(seconds) end

---Call it after a teleport, so that no particles are strewn along the way.
---
---In C: `cop_emitter_break_trail`
function emitter:break_trail() end

---False once it is stopped or its duration is over, even while particles live.
---
---In C: `cop_emitter_is_emitting`
---@return boolean
function emitter:is_emitting() end

---How many particles live.
---
---In C: `cop_emitter_particle_count`
---@return integer
function emitter:particle_count() end

---The upright bounds of the living particles, in the world, or zeros. It looks at each of them.
---
---In C: `cop_emitter_world_bounds`
---@return cop.rect
function emitter:particle_bounds() end

---What `cop.tilemap()` makes.
---
---In C: `cop_node`
---@class cop.tilemap: cop.node
---Tiles are animated by a clock that starts at 0 and runs while the tilemap does.
---
---In C: `cop_tilemap_time`, `cop_tilemap_set_time`
---@field time number
local tilemap = {}

---Adds an empty tile layer to a tilemap or to one of its layers. `def` may be nil; its size and anchor are unused.
---
---In C: `cop_tilemap_add_layer`
---@param def? cop.node_def
---@return cop.map_layer
function tilemap:add_layer(def) end

---A handle that belongs to the tilemap, and ends with it.
---
---In C: `cop_tilemap_map`
---@return cop.map
function tilemap:map() end

---The node of `cop.map_info.layers`[layer_index], for layers that share a name. Nil if it has been destroyed.
---
---In C: `cop_tilemap_layer`
---@param layer_index integer
---@return cop.map_layer
function tilemap:layer(layer_index) end

---Tiles are animated by a clock that starts at 0 and runs while the tilemap does.
---
---In C: `cop_tilemap_set_time`
---@param seconds number
function tilemap:set_time(seconds) end

---Shows or hides a tile or text object, such as a coin that has been taken. Fails if the map has no such id.
---
---In C: `cop_tilemap_set_object_visible`
---@param id integer
---@param visible? boolean
---@return boolean
function tilemap:set_object_visible(id, visible) end

---Reads what `tilemap:set_object_visible()` sets.
---
---In C: `cop_tilemap_is_object_visible`
---@param id integer
---@return boolean
function tilemap:is_object_visible(id) end

---Hides a tile object, and makes a sprite that looks the same, so that it can move or take a body.
---
---The sprite is a child of the object's layer, with the object's name and its anchor at its centre. Its y-sort offset keeps its feet where they were. It does not play the tile's animation. If its image is embedded, or has a colour key or an EXIF orientation, it does not follow a reload.
---
---In C: `cop_tilemap_object_to_sprite`
---@param id integer
---@return cop.sprite
function tilemap:object_to_sprite(id) end

---Moves the feet of a tile down by that many pixels, on all of this tilemap's layers, in place of the tile's property "cop_y_sort_offset". Give each tile of a tall tree its distance from the trunk's cell, and the tree sorts as one.
---
---With no offset, the feet are at the bottom of a rectangular cell, and at the centre of any other. The tile's flags are ignored. It lasts through a reload. Fails for a tile that the map lacks.
---
---Sprites pass behind and in front of the tiles and objects of the layers that sort.
---
---In C: `cop_tilemap_set_y_sort_offset`
---@param tile integer
---@param offset number
---@return boolean
function tilemap:set_tile_y_sort_offset(tile, offset) end

---Reads what `tilemap:set_tile_y_sort_offset()` sets.
---
---Sprites pass behind and in front of the tiles and objects of the layers that sort.
---
---In C: `cop_tilemap_y_sort_offset`
---@param tile integer
---@return number
function tilemap:tile_y_sort_offset(tile) end

---The centre of the cell, in the world.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_cell_to_world`
---@param cell cop.cell
---@return cop.vec2
---@overload fun(self: cop.tilemap, x: integer, y: integer): cop.vec2
function tilemap:cell_to_world(cell) end

---The cell whose rectangle, diamond or hexagon holds that point of the world.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_cell_from_world`
---@param point cop.vec2
---@return cop.cell
---@overload fun(self: cop.tilemap, x: number, y: number): cop.cell
function tilemap:cell_from_world(point) end

---These are the same two in the node's own space, where its children are.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_cell_center`
---@param cell cop.cell
---@return cop.vec2
---@overload fun(self: cop.tilemap, x: integer, y: integer): cop.vec2
function tilemap:cell_center(cell) end

---These are the same two in the node's own space, where its children are.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_cell_at`
---@param point cop.vec2
---@return cop.cell
---@overload fun(self: cop.tilemap, x: number, y: number): cop.cell
function tilemap:cell_at(point) end

---Gives the cell's 4 or 6 corners, clockwise, in the node's space.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_cell_outline`
---@param cell cop.cell
---@return cop.vec2[]
---@overload fun(self: cop.tilemap, x: integer, y: integer): cop.vec2[]
function tilemap:cell_outline(cell) end

---Gives the cells that share an edge with `cell` and then, with `diagonals`, those that share only a corner. It leaves out those beyond a finite map's edge.
---
---They work beyond the map's edge too. Parallax plays no part in them, so for a layer that has it, take a point of the screen through `cop.screen.to_world()` with that layer.
---
---In C: `cop_tilemap_neighbors`
---@param cell cop.cell
---@param diagonals? boolean
---@return cop.cell[]
---@overload fun(self: cop.tilemap, x: integer, y: integer, diagonals?: boolean): cop.cell[]
function tilemap:neighbors(cell, diagonals) end

---What `cop.row()` makes.
---
---In C: `cop_node`
---@class cop.row: cop.widget

---What `cop.column()` makes.
---
---In C: `cop_node`
---@class cop.column: cop.widget

---What `cop.grid()` makes.
---
---In C: `cop_node`
---@class cop.grid: cop.widget

---What `cop.spacer()` makes.
---
---In C: `cop_node`
---@class cop.spacer: cop.widget

---What `cop.text_block()` makes.
---
---In C: `cop_node`
---@class cop.text_block: cop.widget

---What `cop.panel()` makes.
---
---In C: `cop_node`
---@class cop.panel: cop.widget

---What `cop.button()` makes.
---
---In C: `cop_node`
---@class cop.button: cop.widget
---Nil takes the icon away. All zero if it has none.
---
---In C: `cop_button_icon`, `cop_button_set_icon`
---@field icon cop.frame|string
---As `cop.button_def.style`.
---
---In C: `cop_button_style_of`, `cop_button_set_style`
---@field style cop.button_style
local button = {}

---Nil takes the icon away.
---
---In C: `cop_button_set_icon`
---@param icon? cop.frame|string
---@return boolean
function button:set_icon(icon) end

---As `cop.button_def.style`.
---
---In C: `cop_button_set_style`
---@param style cop.button_style
function button:set_style(style) end

---What `cop.toggle()` makes.
---
---In C: `cop_node`
---@class cop.toggle: cop.widget
---It does not call `on_change`.
---
---In C: `cop_toggle_is_on`, `cop_toggle_set_on`
---@field on boolean
local toggle = {}

---It does not call `on_change`.
---
---In C: `cop_toggle_set_on`
---@param on boolean
function toggle:set_on(on) end

---Reads what `toggle:set_on()` sets.
---
---In C: `cop_toggle_is_on`
---@return boolean
function toggle:is_on() end

---What `cop.radio_group()` makes.
---
---In C: `cop_node`
---@class cop.radio_group: cop.widget
---From 1, or nil for none. It does not call `on_change`.
---
---In C: `cop_radio_group_selected`, `cop_radio_group_set_selected`
---@field selected integer?
local radio_group = {}

---From 1, or nil for none. It does not call `on_change`.
---
---In C: `cop_radio_group_set_selected`
---@param index integer|nil
function radio_group:set_selected(index) end

---What `cop.chooser()` makes.
---
---In C: `cop_node`
---@class cop.chooser: cop.widget
---The selection keeps its index, as far as there is one.
---
---In C: `cop_chooser_options`, `cop_chooser_set_options`
---@field options (string|number)[]
---From 1. It does not call `on_change`.
---
---In C: `cop_chooser_selected`, `cop_chooser_set_selected`
---@field selected integer?
local chooser = {}

---The selection keeps its index, as far as there is one.
---
---In C: `cop_chooser_set_options`
---@param options (string|number)[]
---@return boolean
function chooser:set_options(options) end

---From 1. It does not call `on_change`.
---
---In C: `cop_chooser_set_selected`
---@param index integer
function chooser:set_selected(index) end

---What `cop.slider()` makes.
---
---In C: `cop_node`
---@class cop.slider: cop.widget
---Takes the nearest value that the slider can have.
---
---In C: `cop_slider_value`, `cop_slider_set_value`
---@field value number
local slider = {}

---Takes the nearest value that the slider can have.
---
---In C: `cop_slider_set_value`
---@param value number
function slider:set_value(value) end

---What `cop.progress_bar()` makes.
---
---In C: `cop_node`
---@class cop.progress_bar: cop.widget
---Clamped to 0..1. The bar glides there.
---
---In C: `cop_progress_bar_value`, `cop_progress_bar_set_value`
---@field value number
local progress_bar = {}

---Clamped to 0..1. The bar glides there.
---
---In C: `cop_progress_bar_set_value`
---@param value number
function progress_bar:set_value(value) end

---What `cop.menu()` makes.
---
---In C: `cop_node`
---@class cop.menu: cop.widget
local menu = {}

---The index of the item that was pressed last, or nil.
---
---In C: `cop_menu_choice`
---@return integer?
function menu:choice() end

---What `cop.dialog()` makes.
---
---In C: `cop_node`
---@class cop.dialog: cop.widget
local dialog = {}

---A column between the text and the buttons, for any nodes.
---
---In C: `cop_dialog_content`
---@return cop.any_node
function dialog:content() end

---The index of the button that closed it, or nil if it was cancelled or is still open.
---
---In C: `cop_dialog_choice`
---@return integer?
function dialog:choice() end

---What `cop.scroll_view()` makes.
---
---In C: `cop_node`
---@class cop.scroll_view: cop.widget
---Clamped to the range. How far it has scrolled from its start. While it is pulled past an end, that is beyond the range.
---
---In C: `cop_scroll_view_offset`, `cop_scroll_view_set_offset`
---@field offset cop.vec2
local scroll_view = {}

---The largest offset.
---
---In C: `cop_scroll_view_range`
---@return cop.vec2
function scroll_view:range() end

---Clamped to the range.
---
---In C: `cop_scroll_view_set_offset`
---@param offset cop.vec2
---@param animated? boolean
---@overload fun(self: cop.scroll_view, x: number, y: number, animated?: boolean)
function scroll_view:set_offset(offset, animated) end

---Scrolls no further than it takes to show a node that lies beneath it.
---
---In C: `cop_scroll_view_reveal`
---@param node? cop.node
---@param animated? boolean
function scroll_view:reveal(node, animated) end

---What `cop.list()` makes.
---
---In C: `cop_node`
---@class cop.list: cop.widget
---Also refreshes it. A selection beyond the end is dropped.
---
---In C: `cop_list_count`, `cop_list_set_count`
---@field count integer
---Also scrolls to it. Nil is none, as at first.
---
---In C: `cop_list_selected`, `cop_list_set_selected`
---@field selected integer?
local list = {}

---Also refreshes it. A selection beyond the end is dropped.
---
---In C: `cop_list_set_count`
---@param count integer
function list:set_count(count) end

---Has the rows filled again before they are next drawn: call it when the items have changed.
---
---In C: `cop_list_refresh`
function list:refresh() end

---Also scrolls to it. Nil is none, as at first.
---
---In C: `cop_list_set_selected`
---@param index integer|nil
function list:set_selected(index) end

---Scrolls no further than it takes to show that item.
---
---In C: `cop_list_reveal`
---@param index integer
---@param animated? boolean
function list:reveal(index, animated) end

---The row that shows an item now, or nil.
---
---In C: `cop_list_row`
---@param index integer
---@return cop.list_row
function list:row(index) end

---What `cop.page_view()` makes.
---
---In C: `cop_node`
---@class cop.page_view: cop.widget
---Pages count from 1. One that it lacks is an error. The one that it shows or is on its way to.
---
---In C: `cop_page_view_page`, `cop_page_view_set_page`
---@field page integer?
local page_view = {}

---Pages count from 1. One that it lacks is an error.
---
---In C: `cop_page_view_set_page`
---@param page integer
---@param animated? boolean
function page_view:set_page(page, animated) end

---How many pages it has.
---
---In C: `cop_page_view_count`
---@return integer
function page_view:count() end

---What `cop.text_field()` makes.
---
---In C: `cop_node`
---@class cop.text_field: cop.widget
local text_field = {}

---Selects from `start` to `end`, and puts the caret at `end`. Each is moved back to the start of a grapheme.
---
---In C: `cop_text_field_select`
---@param start integer
---@param end_ integer
function text_field:select(start, end_) end

---The offset at which typing goes in.
---
---In C: `cop_text_field_caret`
---@return integer
function text_field:caret() end

---The other end of the selection, which is the caret if nothing is selected.
---
---In C: `cop_text_field_selection_start`
---@return integer
function text_field:selection_start() end

---What `cop.binding_button()` makes.
---
---In C: `cop_node`
---@class cop.binding_button: cop.widget

---What `cop.touch_stick()` makes.
---
---In C: `cop_node`
---@class cop.touch_stick: cop.node

---What `cop.touch_pad()` makes.
---
---In C: `cop_node`
---@class cop.touch_pad: cop.node

---What `cop.touch_button()` makes.
---
---In C: `cop_node`
---@class cop.touch_button: cop.node

---In C: `cop_node`
---@class cop.map_layer: cop.tilemap
---Has a layer sort by y, as its bool property "cop_y_sort" does in Tiled. Layers in it follow, unless they are set too.
---
---Its tiles or objects then sort with those of the other such layers, and with each node at z 0 that is a child of the tilemap or of such a layer. Layers after the last that sorts are drawn over all of those, and the rest beneath. To that end it changes the layers' z, and sets `node:set_y_sorting()` on the layer, its groups and the tilemap. It lasts through a reload, unless that changes the property.
---
---In C: `cop_tilemap_is_y_sorting`, `cop_tilemap_set_y_sorting`
---@field y_sorting boolean
local map_layer = {}

---Makes the collision shapes of a tile layer or an object layer its hitbox, in place of any that it had. They are those that `map_layer:add_colliders()` would use, and are always met as they are now, with no seams between them.
---
---Each cell or object is a hit of its own. One that is one-way stops only what comes down on it, and a sensor stops nothing; overlaps and areas find both. The layer itself cannot be moved or swept with the calls below.
---
---In C: `cop_tilemap_add_hitboxes`
---@param def? cop.map_hitboxes_def
---@return boolean
function map_layer:add_hitboxes(def) end

---Gives a tile layer or an object layer, beneath a world's node, a static body with colliders for what is in it.
---
---Shapes are merged into filled walls with no seams, and a body that is inside one is pushed out of its nearest side. An object that is a sensor or has a name gets a collider of its own instead. Each step and each query sees the layer as it is now, after a change of tiles or a reload. The colliders keep their handles, and their contacts go on.
---
---In C: `cop_tilemap_add_colliders`
---@param def? cop.map_colliders_def
---@return boolean
function map_layer:add_colliders(def) end

---Does now the work that the layer's changes would cost the next step or query, as after making a level behind a loading screen. It also brings back the layer's colliders that the game has destroyed. If memory runs out, they stay as they were.
---
---In C: `cop_tilemap_update_colliders`
---@return boolean
function map_layer:update_colliders() end

---The collider that an object of the layer has to itself, or nil.
---
---In C: `cop_tilemap_object_collider`
---@param id integer
---@return cop.collider
function map_layer:object_collider(id) end

---0 for an empty cell, and outside the layer.
---
---In C: `cop_tilemap_value`
---@param cell cop.cell
---@return integer
---@overload fun(self: cop.map_layer, x: integer, y: integer): integer
function map_layer:value(cell) end

---0 empties the cell. Fails outside the layer, or for a value that it lacks.
---
---In C: `cop_tilemap_set_value`
---@param cell cop.cell
---@param value integer
---@return boolean
---@overload fun(self: cop.map_layer, x: integer, y: integer, value: integer): boolean
function map_layer:set_value(cell, value) end

---The value that has that name in LDtk. If there is none it gives 0, with an error.
---
---In C: `cop_tilemap_find_value`
---@param name string
---@return integer
function map_layer:find_value(name) end

---A value is solid until this is called, unless its name or its group's is "one_way" or "sensor". The role lasts through a reload, and counts for colliders and hitboxes that the layer has already. Fails for a value that the layer lacks.
---
---In C: `cop_tilemap_set_value_role`
---@param value integer
---@param role cop.value_role
---@return boolean
function map_layer:set_value_role(value, role) end

---Reads what `map_layer:set_value_role()` sets.
---
---In C: `cop_tilemap_value_role`
---@param value integer
---@return cop.value_role
function map_layer:value_role(value) end

---The layer as the file has it. Nil, with no error, for a living node that is not a layer.
---
---In C: `cop_tilemap_describe_layer`
---@return cop.map_layer_info
function map_layer:describe_layer() end

---Has a layer sort by y, as its bool property "cop_y_sort" does in Tiled. Layers in it follow, unless they are set too.
---
---Its tiles or objects then sort with those of the other such layers, and with each node at z 0 that is a child of the tilemap or of such a layer. Layers after the last that sorts are drawn over all of those, and the rest beneath. To that end it changes the layers' z, and sets `node:set_y_sorting()` on the layer, its groups and the tilemap. It lasts through a reload, unless that changes the property.
---
---Sprites pass behind and in front of the tiles and objects of the layers that sort.
---
---In C: `cop_tilemap_set_y_sorting`
---@param sorting boolean
function map_layer:set_y_sorting(sorting) end

---Reads what `map_layer:set_y_sorting()` sets.
---
---Sprites pass behind and in front of the tiles and objects of the layers that sort.
---
---In C: `cop_tilemap_is_y_sorting`
---@return boolean
function map_layer:is_y_sorting() end

---0 for an empty cell, and outside the layer.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_tile`
---@param cell cop.cell
---@return integer
---@overload fun(self: cop.map_layer, x: integer, y: integer): integer
function map_layer:tile(cell) end

---The description of the cell's tile, or nil if it has none.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_describe_tile`
---@param cell cop.cell
---@return cop.map_tile
---@overload fun(self: cop.map_layer, x: integer, y: integer): cop.map_tile
function map_layer:describe_tile(cell) end

---0 empties the cell. An infinite map grows. Fails outside a finite one, or for a tile that the map lacks.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_set_tile`
---@param cell cop.cell
---@param tile integer
---@return boolean
---@overload fun(self: cop.map_layer, x: integer, y: integer, tile: integer): boolean
function map_layer:set_tile(cell, tile) end

---The same for many cells. If it fails, none has changed.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_fill`
---@param cells cop.cell_rect
---@param tile integer
---@return boolean
---@overload fun(self: cop.map_layer, x: integer, y: integer, width: integer, height: integer, tile: integer): boolean
function map_layer:fill(cells, tile) end

---No tile lies outside these. They are all the cells of a finite map; in an infinite one they only grow.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_cells`
---@return cop.cell_rect
function map_layer:cells() end

---Goes up whenever the layer's tiles change, by a call or a reload.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_revision`
---@return integer
function map_layer:revision() end

---From the pixels of the cell's tile, in which its shapes are given, to the layer's space. It holds the tile's flips, its size and its tileset's offset. For an empty cell it is the move to the top left corner of the cell's box.
---
---These take a tile layer. Changes belong to that node: the map and its other tilemaps stay as they are.
---
---Where LDtk has put several tiles in a cell, the top one is the cell's tile, or in an IntGrid its value's. The rest show as long as the cell has that tile.
---
---In C: `cop_tilemap_tile_transform`
---@param cell cop.cell
---@return cop.transform
---@overload fun(self: cop.map_layer, x: integer, y: integer): cop.transform
function map_layer:tile_transform(cell) end

---In C: `cop_node`
---@class cop.list_row: cop.widget

---In C: `cop_node`
---@class cop.radio_option: cop.widget

---In C: `cop_node`
---@class cop.scroll_bars: cop.node

---In C: `cop_node`
---@class cop.hitbox_outlines: cop.node

---In C: `cop_node`
---@class cop.physics_outlines: cop.node

---What `cop.rig()` makes.
---
---In C: `cop_node`
---@class cop.rig: cop.node
---Mirrors the skeleton about its origin, with the nodes of its bones and slots. Other children stay as they are. These read what `rig:set_flip()` sets, whatever the scale.
---
---In C: `cop_rig_is_flipped_x`, `cop_rig_set_flip`
---@field flip_x boolean
---Mirrors the skeleton about its origin, with the nodes of its bones and slots. Other children stay as they are. These read what `rig:set_flip()` sets, whatever the scale.
---
---In C: `cop_rig_is_flipped_y`, `cop_rig_set_flip`
---@field flip_y boolean
---Takes off all skins, and puts on this one unless it is nil. The last that was put on, or nil.
---
---In C: `cop_rig_skin`, `cop_rig_set_skin`
---@field skin string
local rig = {}

---The skeleton that it shows.
---
---A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still there.
---
---In C: `cop_rig_skeleton`
---@return cop.skeleton
function rig:skeleton() end

---Mirrors the skeleton about its origin, with the nodes of its bones and slots. Other children stay as they are.
---
---A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still there.
---
---In C: `cop_rig_set_flip`
---@param x boolean
---@param y? boolean
function rig:set_flip(x, y) end

---These read what `rig:set_flip()` sets, whatever the scale.
---
---A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still there.
---
---In C: `cop_rig_is_flipped_x`
---@return boolean
function rig:is_flipped_x() end

---These read what `rig:set_flip()` sets, whatever the scale.
---
---A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still there.
---
---In C: `cop_rig_is_flipped_y`
---@return boolean
function rig:is_flipped_y() end

---Fades to an animation on track 0, and plays it for ever. If it is the current one already it only goes on, so this can be called every frame.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_play`
---@param animation string
---@return boolean
---@overload fun(self: cop.rig, def?: cop.rig_play_def): boolean
function rig:play(animation) end

---Unless it is `queued`, it replaces the track's current animation and its queue, with no `on_finish`. If it is the current one, it keeps its place and the queue, and takes the rest of the def.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_play_with`
---@param def? cop.rig_play_def
---@return boolean
function rig:play_with(def) end

---Empties the track's queue, and fades its animation out over that time, with no `on_finish`.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_stop`
---@param track? integer
---@param fade_seconds? number
function rig:stop(track, fade_seconds) end

---Holds a track, fades and all, or lets it go on. Playing any animation on it also ends the pause.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_set_paused`
---@param track? integer
---@param paused? boolean
function rig:set_paused(track, paused) end

---Reads what `rig:set_paused()` sets.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_is_paused`
---@param track? integer
---@return boolean
function rig:is_paused(track) end

---From 0 to 1,000, for the track's current animation. Fades take their own time.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_set_speed`
---@param track? integer
---@param speed number
function rig:set_speed(track, speed) end

---That of the current animation, or 1 if there is none.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_speed`
---@param track? integer
---@return number
function rig:speed(track) end

---How much the track counts, clamped to 0..1, whatever it plays. Default: 1.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_set_weight`
---@param track? integer
---@param weight number
function rig:set_weight(track, weight) end

---Reads what `rig:set_weight()` sets.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_weight`
---@param track? integer
---@return number
function rig:weight(track) end

---Moves the current animation to that time, or at most to its end. The events in between are not sent.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_seek`
---@param track? integer
---@param seconds number
---@return boolean
function rig:seek(track, seconds) end

---How many seconds the current animation is into its loop, or 0.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_time`
---@param track? integer
---@return number
function rig:time(track) end

---Whether the track has a current animation, and is not paused.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_is_playing`
---@param track? integer
---@return boolean
function rig:is_playing(track) end

---The name of the current animation, or nil once that has finished.
---
---Each track plays one animation at a time, over what the tracks below it have made: a run on track 0, say, and a wave on track 1. Whatever an animation has no keys for is left to those below, and in the end to the setup pose. Attachments and the order of drawing cannot be mixed, so they change as a fade begins.
---
---In C: `cop_rig_animation`
---@param track? integer
---@return string
function rig:animation(track) end

---Takes off all skins, and puts on this one unless it is nil.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_set_skin`
---@param skin? string
---@return boolean
function rig:set_skin(skin) end

---Puts a skin on over the others, to mix and match. Where two have the same attachment, the later one shows.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_add_skin`
---@param skin string
---@return boolean
function rig:add_skin(skin) end

---It does nothing for a skin that is not worn.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_remove_skin`
---@param skin string
---@return boolean
function rig:remove_skin(skin) end

---Whether the rig wears it.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_has_skin`
---@param skin string
---@return boolean
function rig:has_skin(skin) end

---Makes a slot show an attachment, whatever the animations say. "" is none, and nil gives the slot back to them. The name is the one that animations use, so each skin can have its own picture for it.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_set_slot_attachment`
---@param slot? string
---@param attachment? string
---@return boolean
function rig:set_slot_attachment(slot, attachment) end

---What the slot shows now, by that same name, or "".
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_slot_attachment`
---@param slot string
---@return string
function rig:slot_attachment(slot) end

---Multiplies the colour that the animations give the slot, alpha included. Default: white.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_set_slot_tint`
---@param slot string
---@param tint cop.color|string
---@return boolean
function rig:set_slot_tint(slot, tint) end

---Reads what `rig:set_slot_tint()` sets.
---
---A slot is a place in the order of drawing, which shows one attachment at a time.
---
---In C: `cop_rig_slot_tint`
---@param slot string
---@return cop.color
function rig:slot_tint(slot) end

---A child of the rig that moves, turns and scales with the bone, with its x along it. Put sprites, hitboxes, emitters or lights beneath it. It is made on first use, and may be destroyed. Its z orders it as any child's does.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_bone_node`
---@param bone string
---@return cop.any_node
function rig:bone_node(bone) end

---The same for a slot, but it is drawn just over that slot, whatever its z: for a sword between a palm and its fingers. It follows the slot's point attachment while there is one, and otherwise the slot's bone.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_slot_node`
---@param slot string
---@return cop.any_node
function rig:slot_node(slot) end

---From the bone's space to the rig's.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_bone_transform`
---@param bone string
---@return cop.transform
function rig:bone_transform(bone) end

---Where the bone starts, in the world.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_bone_position`
---@param bone string
---@return cop.vec2
function rig:bone_position(bone) end

---Keeps a bone at a point of the world, however the rig is moved or mirrored, until it is freed.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_move_bone`
---@param bone string
---@param point cop.vec2
---@return boolean
---@overload fun(self: cop.rig, bone: string, x: number, y: number): boolean
function rig:move_bone(bone, point) end

---The same, but the bone stays in its place and points there.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_aim_bone`
---@param bone string
---@param point cop.vec2
---@return boolean
---@overload fun(self: cop.rig, bone: string, x: number, y: number): boolean
function rig:aim_bone(bone, point) end

---Replaces what the game last asked of that bone. A fade goes on, so this can be called every frame.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_control_bone`
---@param def? cop.bone_control_def
---@return boolean
function rig:control_bone(def) end

---Gives the bone back to the animations, over that time.
---
---What these read is always up to date: it follows from all the calls so far, with no wait for a frame.
---
---In C: `cop_rig_free_bone`
---@param bone string
---@param fade_seconds? number
---@return boolean
function rig:free_bone(bone, fade_seconds) end

---The upright bounds of what it shows, before any clipping attachment, in its own space.
---
---These go by the pose as it is now.
---
---In C: `cop_rig_pose_bounds`
---@return cop.rect
function rig:pose_bounds() end

---The name of the foremost slot whose picture has a triangle over that point of the world, or nil.
---
---These go by the pose as it is now.
---
---In C: `cop_rig_pick_slot`
---@param point cop.vec2
---@return string
---@overload fun(self: cop.rig, x: number, y: number): string
function rig:pick_slot(point) end

---The name of the foremost bounding box attachment around that point of the world, or nil.
---
---These go by the pose as it is now.
---
---In C: `cop_rig_pick_box`
---@param point cop.vec2
---@return string
---@overload fun(self: cop.rig, x: number, y: number): string
function rig:pick_box(point) end

---The vertices of the slot's attachment, in the rig's space: the corners of a bounding box, say, or the one place of a point.
---
---These go by the pose as it is now.
---
---In C: `cop_rig_slot_points`
---@param slot string
---@return cop.vec2[]
function rig:slot_points(slot) end

---These take an index from 1 to its count in `cop.skeleton_info`.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_rig_bone_at`
---@param index integer
---@return cop.rig_bone
function rig:bone_at(index) end

---The index is a place in the order of drawing as it is now, the hindmost first.
---
---A bad index gives an error, and a description of nothing.
---
---In C: `cop_rig_slot_at`
---@param index integer
---@return cop.rig_slot
function rig:slot_at(index) end

---What `cop.light()` makes.
---
---In C: `cop_node`
---@class cop.light: cop.node
---Multiplies its colour, from 0 to 1,000.
---
---In C: `cop_light_intensity`, `cop_light_set_intensity`
---@field intensity number
---Of a point or a spot light, before scaling. Here 0 is nothing, and not the default.
---
---In C: `cop_light_radius`, `cop_light_set_radius`
---@field radius number
---As `cop.light_def.falloff`. At 0 the light is even out to its radius.
---
---In C: `cop_light_falloff`, `cop_light_set_falloff`
---@field falloff number
---A spot light's whole angle, from 0 to 360.
---
---In C: `cop_light_cone`, `cop_light_set_cone`
---@field cone number
---The outer share of the cone over which it fades, from 0 to 1.
---
---In C: `cop_light_cone_fade`, `cop_light_set_cone_fade`
---@field cone_fade number
---As `cop.light_def.height`. At 0 it grazes the picture.
---
---In C: `cop_light_height`, `cop_light_set_height`
---@field height number
---It lights the nodes that are on any of these layers. Here 0 is none.
---
---In C: `cop_light_layer_mask`, `cop_light_set_layer_mask`
---@field layer_mask integer
---Whether shadow casters block it.
---
---In C: `cop_light_has_shadows`, `cop_light_set_shadows`
---@field shadows boolean
---As `cop.light_def.shadow_softness`.
---
---In C: `cop_light_shadow_softness`, `cop_light_set_shadow_softness`
---@field shadow_softness number
---Of a directional light's shadows.
---
---In C: `cop_light_shadow_length`, `cop_light_set_shadow_length`
---@field shadow_length number
---Gives a textured light another picture, in the same box.
---
---In C: `cop_light_frame`, `cop_light_set_frame`
---@field frame cop.frame|string
local light = {}

---It never changes.
---
---In C: `cop_light_type_of`
---@return cop.light_type
function light:type_of() end

---Multiplies its colour, from 0 to 1,000.
---
---In C: `cop_light_set_intensity`
---@param intensity number
function light:set_intensity(intensity) end

---Of a point or a spot light, before scaling. Here 0 is nothing, and not the default.
---
---In C: `cop_light_set_radius`
---@param radius number
function light:set_radius(radius) end

---As `cop.light_def.falloff`. At 0 the light is even out to its radius.
---
---In C: `cop_light_set_falloff`
---@param falloff number
function light:set_falloff(falloff) end

---A spot light's whole angle, from 0 to 360.
---
---In C: `cop_light_set_cone`
---@param degrees number
function light:set_cone(degrees) end

---The outer share of the cone over which it fades, from 0 to 1.
---
---In C: `cop_light_set_cone_fade`
---@param share number
function light:set_cone_fade(share) end

---As `cop.light_def.height`. At 0 it grazes the picture.
---
---In C: `cop_light_set_height`
---@param height number
function light:set_height(height) end

---It lights the nodes that are on any of these layers. Here 0 is none.
---
---In C: `cop_light_set_layer_mask`
---@param layer_mask integer
function light:set_layer_mask(layer_mask) end

---Whether shadow casters block it.
---
---In C: `cop_light_set_shadows`
---@param shadows boolean
function light:set_shadows(shadows) end

---Reads what `light:set_shadows()` sets.
---
---In C: `cop_light_has_shadows`
---@return boolean
function light:has_shadows() end

---As `cop.light_def.shadow_softness`.
---
---In C: `cop_light_set_shadow_softness`
---@param softness number
function light:set_shadow_softness(softness) end

---Of a directional light's shadows.
---
---In C: `cop_light_set_shadow_length`
---@param length number
function light:set_shadow_length(length) end

---Gives a textured light another picture, in the same box.
---
---In C: `cop_light_set_frame`
---@param frame? cop.frame|string
---@return boolean
function light:set_frame(frame) end

---@class cop.every_kind: cop.node, cop.widget, cop.custom, cop.scene, cop.overlay, cop.sprite, cop.rectangle, cop.label, cop.camera, cop.shape, cop.mesh, cop.nine_slice, cop.progress, cop.streak, cop.backdrop, cop.emitter, cop.tilemap, cop.row, cop.column, cop.grid, cop.spacer, cop.text_block, cop.panel, cop.button, cop.toggle, cop.radio_group, cop.chooser, cop.slider, cop.progress_bar, cop.menu, cop.dialog, cop.scroll_view, cop.list, cop.page_view, cop.text_field, cop.binding_button, cop.touch_stick, cop.touch_pad, cop.touch_button, cop.map_layer, cop.list_row, cop.radio_option, cop.scroll_bars, cop.hitbox_outlines, cop.physics_outlines, cop.rig, cop.light

---A node whose kind is known only when the game runs. It can be used as one of any kind.
---@alias cop.any_node cop.every_kind|table

---@class copra
---How deeply groups and clips can nest. It is 64.
---
---In C: `COP_MAX_ACTION_DEPTH`
---@field MAX_ACTION_DEPTH integer
---How many steps an action can have, once its clips, paths and ways back are written out. It is 30000.
---
---In C: `COP_MAX_ACTION_STEPS`
---@field MAX_ACTION_STEPS integer
---For `loops`. It is -1.
---
---In C: `COP_PLAY_FOREVER`
---@field PLAY_FOREVER integer
---The most stops in one gradient. It is 16.
---
---In C: `COP_MAX_GRADIENT_STOPS`
---@field MAX_GRADIENT_STOPS integer
---The most points in a polygon collider. It is 256.
---
---In C: `COP_MAX_POLYGON_POINTS`
---@field MAX_POLYGON_POINTS integer
---The most points in a chain. It is 65536.
---
---In C: `COP_MAX_CHAIN_POINTS`
---@field MAX_CHAIN_POINTS integer
---The most bytes that the clipboard holds. Longer text from the system is cut short. It is 1048575.
---
---In C: `COP_MAX_CLIPBOARD_SIZE`
---@field MAX_CLIPBOARD_SIZE integer
---How many bindings a control has for the keyboard and mouse, and how many more for gamepads. It is 4.
---
---In C: `COP_BINDING_SLOTS`
---@field BINDING_SLOTS integer
---The custom event that is sent when a binding has changed, or the keyboard's layout, or `cop.controls.last_device()`. It is `"copra: controls changed"`.
---
---In C: `COP_CONTROLS_CHANGED`
---@field CONTROLS_CHANGED string
---Fingers have the pointer ids from 0 to one less than this. It is 10.
---
---In C: `COP_MAX_FINGERS`
---@field MAX_FINGERS integer
---The pointer id of the mouse. It is 10.
---
---In C: `COP_MOUSE_ID`
---@field MOUSE_ID integer
---Gamepads have the indices from 0 to one less than this. It is 8.
---
---In C: `COP_MAX_GAMEPADS`
---@field MAX_GAMEPADS integer
---How many dispatches can be inside one another. It is 64.
---
---In C: `COP_MAX_EVENT_DEPTH`
---@field MAX_EVENT_DEPTH integer
---The most axes that a variable font may have. It is 64.
---
---In C: `COP_MAX_FONT_AXES`
---@field MAX_FONT_AXES integer
---A layer mask that finds everything. It is 4294967295.
---
---In C: `COP_ALL_LAYERS`
---@field ALL_LAYERS integer
---These mirror a tile from left to right, and from top to bottom. It is 2147483648.
---
---In C: `COP_TILE_FLIP_X`
---@field TILE_FLIP_X integer
---These mirror a tile from left to right, and from top to bottom. It is 1073741824.
---
---In C: `COP_TILE_FLIP_Y`
---@field TILE_FLIP_Y integer
---Swaps x and y, before the other two flips. In a hexagonal map the same bit is `cop.TILE_TURN_60`. It is 536870912.
---
---In C: `COP_TILE_FLIP_DIAGONAL`
---@field TILE_FLIP_DIAGONAL integer
---These two turn a tile of a hexagonal map clockwise, after its flips. It is 536870912.
---
---In C: `COP_TILE_TURN_60`
---@field TILE_TURN_60 integer
---These two turn a tile of a hexagonal map clockwise, after its flips. It is 268435456.
---
---In C: `COP_TILE_TURN_120`
---@field TILE_TURN_120 integer
---`tile & `cop.TILE_NUMBER`` is the tile without its flags. It is 268435455.
---
---In C: `COP_TILE_NUMBER`
---@field TILE_NUMBER integer
---These are the most that one mesh can have. It is 65536.
---
---In C: `COP_MAX_MESH_VERTICES`
---@field MAX_MESH_VERTICES integer
---These are the most that one mesh can have. It is 1048576.
---
---In C: `COP_MAX_MESH_INDICES`
---@field MAX_MESH_INDICES integer
---The most living particles in one emitter. It is 1048576.
---
---In C: `COP_MAX_PARTICLES`
---@field MAX_PARTICLES integer
---The largest coordinate, size, speed, mass or density. Forces, impulses and torques may be as large as its square. It is 10000000.0.
---
---In C: `COP_PHYSICS_LIMIT`
---@field PHYSICS_LIMIT number
---The most that a world's own time can be sped up. It is 100.
---
---In C: `COP_MAX_PHYSICS_TIME_SCALE`
---@field MAX_PHYSICS_TIME_SCALE integer
---How many uniforms a shader can declare. It is 32.
---
---In C: `COP_MAX_UNIFORMS`
---@field MAX_UNIFORMS integer
---How many numbers all the uniforms of a shader can hold together. It is 256.
---
---In C: `COP_MAX_SHADER_NUMBERS`
---@field MAX_SHADER_NUMBERS integer
---How many of them can be samplers. It is 4.
---
---In C: `COP_MAX_SHADER_TEXTURES`
---@field MAX_SHADER_TEXTURES integer
---How many effects a node can have, and how many passes each. It is 8.
---
---In C: `COP_MAX_EFFECTS`
---@field MAX_EFFECTS integer
---The most points that one shape may be given. It is 65536.
---
---In C: `COP_MAX_SHAPE_POINTS`
---@field MAX_SHAPE_POINTS integer
---The most frames in one sheet. It is 65536.
---
---In C: `COP_MAX_SHEET_FRAMES`
---@field MAX_SHEET_FRAMES integer
---A rig's tracks are numbered from 0 to below this. It is 16.
---
---In C: `COP_MAX_RIG_TRACKS`
---@field MAX_RIG_TRACKS integer
---Frames a second in the mix. A frame is one sample for each channel. It is 48000.
---
---In C: `COP_MIX_RATE`
---@field MIX_RATE integer
---The highest limit that `cop.audio.set_voice_limit()` takes. It is 256.
---
---In C: `COP_MAX_VOICES`
---@field MAX_VOICES integer
---How many groups there are. It is 16.
---
---In C: `COP_MAX_SOUND_GROUPS`
---@field MAX_SOUND_GROUPS integer
---The priority that `cop.music.play()` gives its voice. It is 100.
---
---In C: `COP_MUSIC_PRIORITY`
---@field MUSIC_PRIORITY integer
---The custom event for values or a save that could not be written, as on a full disk or in a browser that forbids it: the time to tell the player. It comes after the error, as the next frame that runs begins. It is `"copra: storage failed"`.
---
---In C: `COP_STORAGE_FAILED`
---@field STORAGE_FAILED string
---The most bytes that a field holds. It is 16384.
---
---In C: `COP_MAX_TEXT_FIELD_SIZE`
---@field MAX_TEXT_FIELD_SIZE integer
---The longest side of an image, in pixels. It is 16384.
---
---In C: `COP_MAX_IMAGE_SIZE`
---@field MAX_IMAGE_SIZE integer
---The most that `cop.transition_def.pieces` can be. It is 256.
---
---In C: `COP_MAX_TRANSITION_PIECES`
---@field MAX_TRANSITION_PIECES integer
---These give the version of the headers. The major one rises with a release that needs an upgrade step. It is 2.
---
---In C: `COP_VERSION_MAJOR`
---@field VERSION_MAJOR integer
---These give the version of the headers. The major one rises with a release that needs an upgrade step. It is 0.
---
---In C: `COP_VERSION_MINOR`
---@field VERSION_MINOR integer
---These give the version of the headers. The major one rises with a release that needs an upgrade step. It is 0.
---
---In C: `COP_VERSION_PATCH`
---@field VERSION_PATCH integer
---The three as one number that rises with each release: 1.2.3 is 1002003. It is 2000000.
---
---In C: `COP_VERSION`
---@field VERSION integer
---The priority at which the kit listens to keys and gamepads. Listen at a lower one to hear them first. It is -100.
---
---In C: `COP_UI_PRIORITY`
---@field UI_PRIORITY integer
---The most options, items or buttons that one def can list. It is 4096.
---
---In C: `COP_MAX_OPTIONS`
---@field MAX_OPTIONS integer
---These are bits for the modifier keys that are held, on either side. It is 1.
---
---In C: `COP_MODIFIER_SHIFT`
---@field MODIFIER_SHIFT integer
---These are bits for the modifier keys that are held, on either side. It is 2.
---
---In C: `COP_MODIFIER_CONTROL`
---@field MODIFIER_CONTROL integer
---These are bits for the modifier keys that are held, on either side. It is 4.
---
---In C: `COP_MODIFIER_ALT`
---@field MODIFIER_ALT integer
---These are bits for the modifier keys that are held, on either side. It is 8.
---
---In C: `COP_MODIFIER_SUPER`
---@field MODIFIER_SUPER integer
local cop = {}

---These move in a straight line, in the parent's space.
---
---In C: `cop_move_to`
---@param seconds number
---@param position cop.vec2
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.move_to(seconds, position) end

---These move in a straight line, in the parent's space.
---
---In C: `cop_move_by`
---@param seconds number
---@param offset cop.vec2
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.move_by(seconds, offset) end

---Turns the shortest way.
---
---In C: `cop_rotate_to`
---@param seconds number
---@param degrees number
---@return cop.step
function cop.rotate_to(seconds, degrees) end

---Turns clockwise, by any number of turns.
---
---In C: `cop_rotate_by`
---@param seconds number
---@param degrees number
---@return cop.step
function cop.rotate_by(seconds, degrees) end

---Each axis goes evenly from what it is when the step starts.
---
---In C: `cop_scale_to`
---@param seconds number
---@param scale cop.vec2|number
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.scale_to(seconds, scale) end

---Multiplies the scale.
---
---In C: `cop_scale_by`
---@param seconds number
---@param factor cop.vec2|number
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.scale_by(seconds, factor) end

---These change the angles that `node:set_skew()` sets.
---
---In C: `cop_skew_to`
---@param seconds number
---@param degrees cop.vec2
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.skew_to(seconds, degrees) end

---These change the angles that `node:set_skew()` sets.
---
---In C: `cop_skew_by`
---@param seconds number
---@param degrees cop.vec2
---@return cop.step
---@overload fun(seconds: number, x: number, y: number): cop.step
function cop.skew_by(seconds, degrees) end

---These move in `jumps` parabolas, each `height` upward.
---
---In C: `cop_jump_to`
---@param seconds number
---@param position cop.vec2
---@param height number
---@param jumps integer
---@return cop.step
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): cop.step
function cop.jump_to(seconds, position, height, jumps) end

---These move in `jumps` parabolas, each `height` upward.
---
---In C: `cop_jump_by`
---@param seconds number
---@param offset cop.vec2
---@param height number
---@param jumps integer
---@return cop.step
---@overload fun(seconds: number, x: number, y: number, height: number, jumps: integer): cop.step
function cop.jump_by(seconds, offset, height, jumps) end

---These move along a cubic Bézier curve from where the node is. For `by`, each point is an offset from there.
---
---In C: `cop_bezier_to`
---@param seconds number
---@param control1 cop.vec2
---@param control2 cop.vec2
---@param end_ cop.vec2
---@return cop.step
---@overload fun(seconds: number, control1_x: number, control1_y: number, control2_x: number, control2_y: number, end_x: number, end_y: number): cop.step
function cop.bezier_to(seconds, control1, control2, end_) end

---These move along a cubic Bézier curve from where the node is. For `by`, each point is an offset from there.
---
---In C: `cop_bezier_by`
---@param seconds number
---@param control1 cop.vec2
---@param control2 cop.vec2
---@param end_ cop.vec2
---@return cop.step
---@overload fun(seconds: number, control1_x: number, control1_y: number, control2_x: number, control2_y: number, end_x: number, end_y: number): cop.step
function cop.bezier_by(seconds, control1, control2, end_) end

---These move through two or more points, starting on the first, with equal time for each leg. A tension of 0 is a Catmull-Rom spline and 1 is straight lines. For `by`, each point is an offset from where the node is.
---
---In C: `cop_cardinal_to`
---@param seconds number
---@param points cop.vec2[]
---@param tension? number
---@return cop.step
function cop.cardinal_to(seconds, points, tension) end

---These move through two or more points, starting on the first, with equal time for each leg. A tension of 0 is a Catmull-Rom spline and 1 is straight lines. For `by`, each point is an offset from where the node is.
---
---In C: `cop_cardinal_by`
---@param seconds number
---@param points cop.vec2[]
---@param tension? number
---@return cop.step
function cop.cardinal_by(seconds, points, tension) end

---These are `cop.cardinal_to()` and `cop.cardinal_by()` with a tension of 0.
---
---In C: `cop_catmull_rom_to`
---@param seconds number
---@param points cop.vec2[]
---@return cop.step
function cop.catmull_rom_to(seconds, points) end

---These are `cop.cardinal_to()` and `cop.cardinal_by()` with a tension of 0.
---
---In C: `cop_catmull_rom_by`
---@param seconds number
---@param points cop.vec2[]
---@return cop.step
function cop.catmull_rom_by(seconds, points) end

---Moves in straight lines at a steady speed, starting on the first point, and calls `fn`, if given, at each.
---
---In C: `cop_follow_path`
---@param seconds number
---@param points cop.vec2[]
---@param fn? fun(node: cop.any_node, index: integer)
---@return cop.step
function cop.follow_path(seconds, points, fn) end

---Changes the red, green and blue of the tint. Its alpha stays.
---
---In C: `cop_tint_to`
---@param seconds number
---@param tint cop.color|string
---@return cop.step
function cop.tint_to(seconds, tint) end

---Adds to the tint's channels, which stop at 0 and 255.
---
---In C: `cop_tint_by`
---@param seconds number
---@param red integer
---@param green integer
---@param blue integer
---@return cop.step
function cop.tint_by(seconds, red, green, blue) end

---These take the opacity from what it is to `opacity`, to 1 and to 0.
---
---In C: `cop_fade_to`
---@param seconds number
---@param opacity number
---@return cop.step
function cop.fade_to(seconds, opacity) end

---These take the opacity from what it is to `opacity`, to 1 and to 0.
---
---In C: `cop_fade_in`
---@param seconds number
---@return cop.step
function cop.fade_in(seconds) end

---These take the opacity from what it is to `opacity`, to 1 and to 0.
---
---In C: `cop_fade_out`
---@param seconds number
---@return cop.step
function cop.fade_out(seconds) end

---Turns the node to a colour at once and lets that die away.
---
---In C: `cop_flash`
---@param seconds number
---@param color cop.color|string
---@return cop.step
function cop.flash(seconds, color) end

---Hides and shows the node `times` times. However it ends, it leaves the node as it found it. A show, hide or toggle step ends it.
---
---In C: `cop_blink`
---@param seconds number
---@param times integer
---@return cop.step
function cop.blink(seconds, times) end

---Changes nothing, and takes its time.
---
---In C: `cop_delay`
---@param seconds number
---@return cop.step
function cop.delay(seconds) end

---Shows each frame in turn, and leaves the last one showing.
---
---In C: `cop_animate`
---@param seconds_per_frame number
---@param frames (cop.frame|string)[]
---@return cop.step
function cop.animate(seconds_per_frame, frames) end

---Passes `fn` a value on its way from `from` to exactly `to`.
---
---In C: `cop_tween`
---@param seconds number
---@param from number
---@param to number
---@param fn fun(node: cop.any_node, value: number)
---@return cop.step
function cop.tween(seconds, from, to, fn) end

---These call `node:set_visible()`, and end any blink.
---
---In C: `cop_show`
---@return cop.step
function cop.show() end

---These call `node:set_visible()`, and end any blink.
---
---In C: `cop_hide`
---@return cop.step
function cop.hide() end

---These call `node:set_visible()`, and end any blink.
---
---In C: `cop_toggle_visible`
---@return cop.step
function cop.toggle_visible() end

---Sets the position. It has no opposite.
---
---In C: `cop_place`
---@param position cop.vec2
---@return cop.step
---@overload fun(x: number, y: number): cop.step
function cop.place(position) end

---As `sprite:set_flip()`, for any kind of node that can flip.
---
---In C: `cop_flip`
---@param x? boolean
---@param y? boolean
---@return cop.step
function cop.flip(x, y) end

---As `node:destroy()`, which ends the node's actions too.
---
---In C: `cop_destroy_self`
---@return cop.step
function cop.destroy_self() end

---`fn` gets the node that the steps apply to.
---
---In C: `cop_call`
---@param fn fun(node: cop.any_node)
---@return cop.step
function cop.call(fn) end

---Runs a clip's steps.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_play`
---@param clip? cop.clip
---@return cop.step
function cop.play(clip) end

---For steps that follow each other inside a `together`.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_sequence`
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.sequence(...) end

---Lasts as long as its longest step.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_together`
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.together(...) end

---These run their steps again as soon as they end, with no time lost between laps.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_repeat`
---@param times integer
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.repeated(times, ...) end

---These run their steps again as soon as they end, with no time lost between laps.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_forever`
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.forever(...) end

---Eases the time of all its steps. Where the curve turns back, moves retrace their way but nothing is called twice.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_eased`
---@param easing cop.easing
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.eased(easing, ...) end

---As `cop.eased()`, for a curve with parameters or of your own.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_curved`
---@param curve cop.curve|cop.easing
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.curved(curve, ...) end

---Runs `factor` times as fast. To change speed on the way, use `action:set_speed()`.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_speed`
---@param factor number
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.speed(factor, ...) end

---Runs the opposite of its steps, last first. `to` steps have no opposite, and are refused.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_reverse`
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.reverse(...) end

---Runs its steps and then retraces them, `to` steps included.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_there_and_back`
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.there_and_back(...) end

---Applies its steps to another node. If that dies, they only take their time.
---
---Each but `together` runs its steps in sequence. Steps that never end cannot be eased or retraced.
---
---In C: `cop_begin_on`
---@param target? cop.node
---@param ... cop.step|cop.step[]
---@return cop.step
function cop.on(target, ...) end

---It is drawn at its place in the tree, so make it first or give it a low `z`.
---
---In C: `cop_backdrop_create`
---@param parent? cop.node
---@param def? cop.backdrop_def
---@return cop.backdrop
function cop.backdrop(parent, def) end

---Adds a collider to the node's body. It ends with the body.
---
---In C: `cop_collider_create`
---@param node? cop.node
---@param def? cop.collider_def
---@return cop.collider
function cop.collider(node, def) end

---Cameras move after the frame's update, so a chase is never a frame late. A new one starts at its goal.
---
---In C: `cop_camera_create`
---@param parent? cop.node
---@param def? cop.camera_def
---@return cop.camera
function cop.camera(parent, def) end

---Makes a button of the widget kit that shows one binding, and captures a new one when it is pressed.
---
---In C: `cop_binding_button_create`
---@param parent? cop.node
---@param def? cop.binding_button_def
---@return cop.binding_button
function cop.binding_button(parent, def) end

---Makes a stick, which gives its controls any value from 0 to 1.
---
---Nodes that feed controls, and need no assets. Each follows one finger, or the mouse, and swallows it. It lets go when that is cancelled, and when it is hidden, paused, covered or destroyed.
---
---In C: `cop_touch_stick_create`
---@param parent? cop.node
---@param def? cop.touch_stick_def
---@return cop.touch_stick
function cop.touch_stick(parent, def) end

---Makes a four-way pad. A finger can slide from one arm to another.
---
---Nodes that feed controls, and need no assets. Each follows one finger, or the mouse, and swallows it. It lets go when that is cancelled, and when it is hidden, paused, covered or destroyed.
---
---In C: `cop_touch_pad_create`
---@param parent? cop.node
---@param def? cop.touch_pad_def
---@return cop.touch_pad
function cop.touch_pad(parent, def) end

---Makes a round button, which holds its control down while a finger is on it.
---
---Nodes that feed controls, and need no assets. Each follows one finger, or the mouse, and swallows it. It lets go when that is cancelled, and when it is hidden, paused, covered or destroyed.
---
---In C: `cop_touch_button_create`
---@param parent? cop.node
---@param def? cop.touch_button_def
---@return cop.touch_button
function cop.touch_button(parent, def) end

---Makes an empty scene of the design size, under the autorelease pool: push it or retain it before the frame ends.
---
---In C: `cop_scene_create`
---@return cop.scene
function cop.scene() end

---Makes a scene that lies over the one beneath it on the stack, which does not exit.
---
---In C: `cop_overlay_create`
---@param def? cop.overlay_def
---@return cop.overlay
function cop.overlay(def) end

---Makes a node of your own kind.
---
---In C: `cop_node_create_custom`
---@param parent? cop.node
---@param def? cop.node_def
---@param kind? cop.node_kind
---@return cop.custom
function cop.custom_node(parent, def, kind) end

---Each call compiles a program, and `shader:copy()` does not.
---
---In C: `cop_effect_create`
---@param type cop.effect_type
---@return cop.shader
function cop.effect(type) end

---The `cop.VERSION` of the library that is running, which may be later than that of the headers.
---
---In C: `cop_version`
---@return integer
function cop.version() end

---Makes this frame the last.
---
---In C: `cop_engine_quit`
function cop.quit() end

---True from then on, and all through the last callbacks and drops.
---
---In C: `cop_engine_is_quitting`
---@return boolean
function cop.is_quitting() end

---Quits with a message and a non-zero status. Inside on_start, no frame runs.
---
---In C: `cop_engine_fail`
---@param message string
function cop.fail(message) end

---A node that always runs and is never drawn: the owner for tasks and listeners that outlive scenes.
---
---In C: `cop_engine_root`
---@return cop.node
function cop.root() end

---Has `fn` run once on the game side, after the timers, also while the engine is paused, stopped or suspended.
---
---Functions run in the order in which they were posted.
---
---In C: `cop_engine_post`
---@param fn fun()
---@return boolean
function cop.post(fn) end

---Reports an error of the game's own as the engine's are reported: it is counted, logged, and ends a strict run.
---
---In C: `cop_engine_report_error`
---@param message string
function cop.report_error(message) end

---The latest error, or "".
---
---In C: `cop_engine_last_error`
---@return string
function cop.last_error() end

---If the run before this one crashed, was killed or failed, the path of the replay that `cop.engine_def.flight_recorder` has kept of it, and otherwise nil. It lasts as long as the engine.
---
---It is for showing to the player. This run's recording holds it too, so "~" or "%APPDATA%" stands for the folder that has the player's name in it.
---
---In C: `cop_engine_crash_replay`
---@return string
function cop.crash_replay() end

---Has the flight recorder keep this run as it would a crash, however it ends. It is for a game that shows an error and goes on: `cop.fail()` and an error in a script need no such call.
---
---In C: `cop_engine_keep_replay`
function cop.keep_replay() end

---It works with any display.
---
---In C: `cop_engine_stats`
---@return cop.stats
function cop.stats() end

---What `--stats` shows. A game that acts on it runs differently on each machine.
---
---In C: `cop_engine_timing`
---@return cop.timing
function cop.timing() end

---As in the def, or its default. It never changes.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_engine_design_size`
---@return cop.vec2
function cop.design_size() end

---Adds a place to look for files in. What is cached already stays as it is until it is freed or reloaded.
---
---In C: `cop_mount_create`
---@param def? cop.mount_def
---@return cop.mount
function cop.mount(def) end

---Gives the pointers that are down.
---
---In C: `cop_pointers_down`
---@return cop.pointer[]
function cop.pointers_down() end

---How far the wheel turned in this frame.
---
---In C: `cop_wheel_delta`
---@return cop.vec2
function cop.wheel_delta() end

---A hinge.
---
---In C: `cop_pivot_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.pivot_joint_def
---@return cop.joint
function cop.pivot_joint(node, other, def) end

---A rod or a rope.
---
---In C: `cop_distance_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.distance_joint_def
---@return cop.joint
function cop.distance_joint(node, other, def) end

---It pushes as well as pulls. One that would swing more than once in three sub-steps is as stiff as its frequency says, but comes to rest at once.
---
---In C: `cop_spring_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.spring_joint_def
---@return cop.joint
function cop.spring_joint(node, other, def) end

---A pin that slides and turns in a groove.
---
---In C: `cop_groove_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.groove_joint_def
---@return cop.joint
function cop.groove_joint(node, other, def) end

---Turns `node` against `other`. It holds nothing in place, so it usually goes with a pivot.
---
---In C: `cop_motor_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.motor_joint_def
---@return cop.joint
function cop.motor_joint(node, other, def) end

---`node` slides along a line on `other`, and does not turn against it: a piston, a lift or a plunger.
---
---In C: `cop_prismatic_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.prismatic_joint_def
---@return cop.joint
function cop.prismatic_joint(node, other, def) end

---Puts a wheel on a chassis, where it is now. Drive and brake it with `joint:set_speed()`, and let it roll with `joint:coast()`.
---
---In C: `cop_wheel_joint_create`
---@param wheel? cop.node
---@param chassis? cop.node
---@param def? cop.wheel_joint_def
---@return cop.joint
function cop.wheel_joint(wheel, chassis, def) end

---It holds nothing in place, so it usually goes with a pivot.
---
---In C: `cop_rotary_spring_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.rotary_spring_joint_def
---@return cop.joint
function cop.rotary_spring_joint(node, other, def) end

---`node` turns one way against `other`, and back only as far as the last tooth. It usually goes with a pivot.
---
---In C: `cop_ratchet_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.ratchet_joint_def
---@return cop.joint
function cop.ratchet_joint(node, other, def) end

---Ties their turning alone, so each usually has a pivot too.
---
---In C: `cop_gear_joint_create`
---@param node? cop.node
---@param other? cop.node
---@param def? cop.gear_joint_def
---@return cop.joint
function cop.gear_joint(node, other, def) end

---Drags a body towards a target.
---
---In C: `cop_mouse_joint_create`
---@param node? cop.node
---@param def? cop.mouse_joint_def
---@return cop.joint
function cop.mouse_joint(node, def) end

---A label's size follows its text, and cannot be set. If its font file cannot be loaded, the error is reported and the label is made in the default font.
---
---In C: `cop_label_create`
---@param parent? cop.node
---@param def? cop.label_def
---@return cop.label
function cop.label(parent, def) end

---The metrics that a label made from `def` would have.
---
---In C: `cop_label_measure`
---@param def? cop.label_def
---@return cop.text_metrics
function cop.measure_label(def) end

---These put their children side by side, or one below another, in their draw order.
---
---In C: `cop_row_create`
---@param parent? cop.node
---@param def? cop.layout_def
---@return cop.row
function cop.row(parent, def) end

---These put their children side by side, or one below another, in their draw order.
---
---In C: `cop_column_create`
---@param parent? cop.node
---@param def? cop.layout_def
---@return cop.column
function cop.column(parent, def) end

---Fills row after row. A column is as wide as its widest child, and spare width is shared equally.
---
---In C: `cop_grid_create`
---@param parent? cop.node
---@param def? cop.layout_def
---@return cop.grid
function cop.grid(parent, def) end

---An empty node that grows, to push its siblings apart.
---
---In C: `cop_spacer_create`
---@param parent? cop.node
---@return cop.spacer
function cop.spacer(parent) end

---A nil def gives a white point light.
---
---In C: `cop_light_create`
---@param parent? cop.node
---@param def? cop.light_def
---@return cop.light
function cop.light(parent, def) end

---NaN gives `low`.
---
---In C: `cop_clamp`
---@param value number
---@param low number
---@param high number
---@return number
function cop.clamp(value, low, high) end

---Exactly `from` at a `t` of 0, and exactly `to` at 1. It goes on beyond them.
---
---In C: `cop_lerp`
---@param from number
---@param to number
---@param t number
---@return number
function cop.lerp(from, to, t) end

---Moves `from` towards `to` by at most `distance`.
---
---In C: `cop_approach`
---@param from number
---@param to number
---@param distance number
---@return number
function cop.approach(from, to, distance) end

---These take degrees. They give the same bits on every machine, and are exact at multiples of 90.
---
---In C: `cop_sin`
---@param degrees number
---@return number
function cop.sin(degrees) end

---These take degrees. They give the same bits on every machine, and are exact at multiples of 90.
---
---In C: `cop_cos`
---@param degrees number
---@return number
function cop.cos(degrees) end

---These convert between degrees and radians.
---
---In C: `cop_radians`
---@param degrees number
---@return number
function cop.radians(degrees) end

---These convert between degrees and radians.
---
---In C: `cop_degrees`
---@param radians number
---@return number
function cop.degrees(radians) end

---The shortest turn from one angle to another, from -180 to 180.
---
---In C: `cop_angle_between`
---@param from number
---@param to number
---@return number
function cop.angle_between(from, to) end

---Its size is that of its vertices' bounds. `cop.animate()` works on it.
---
---In C: `cop_mesh_create`
---@param parent? cop.node
---@param def? cop.mesh_def
---@return cop.mesh
function cop.mesh(parent, def) end

---Resize it with `node:set_size()`. It shares the sprites' batch, and takes the `cop.flip()` and `cop.animate()` steps. If the picture cannot be loaded, the error is reported and it shows a magenta placeholder.
---
---In C: `cop_nine_slice_create`
---@param parent? cop.node
---@param def? cop.nine_slice_def
---@return cop.nine_slice
function cop.nine_slice(parent, def) end

---Makes a node that draws nothing itself. A nil def means all defaults.
---
---In C: `cop_node_create`
---@param parent? cop.node
---@param def? cop.node_def
---@return cop.node
function cop.node(parent, def) end

---The parent of nodes that are in no scene. Its unretained children die when the frame ends.
---
---In C: `cop_autorelease_pool`
---@return cop.any_node
function cop.autorelease_pool() end

---A preset's settings, to start your own from. What is no preset gives zeros.
---
---In C: `cop_particle_preset_settings`
---@param preset cop.particle_preset
---@return cop.particle_settings
function cop.particle_preset(preset) end

---Fails if the file or the settings are bad. A bad picture is reported, and shows as the placeholder.
---
---In C: `cop_emitter_create`
---@param parent? cop.node
---@param def? cop.emitter_def
---@return cop.emitter
function cop.emitter(parent, def) end

---Makes a world for the bodies beneath `node`. It takes one step in each fixed step, after the game's fixed updates, while the node is running and not paused, and it ends with the node. Moving the node does not disturb it.
---
---In C: `cop_physics_create`
---@param node? cop.node
---@param def? cop.physics_def
---@return cop.physics
function cop.physics(node, def) end

---The picture is cut, and never squeezed. For a themed bar, see `cop.progress_bar()`.
---
---In C: `cop_progress_create`
---@param parent? cop.node
---@param def? cop.progress_def
---@return cop.progress
function cop.progress(parent, def) end

---A step that takes its node's value from one share to another.
---
---In C: `cop_progress_from_to`
---@param seconds number
---@param from number
---@param to number
---@return cop.step
function cop.progress_from_to(seconds, from, to) end

---A column that scrolls. With no size it fits its children, up to twelve times the font size. If none of them can take the focus, it does so itself, and the arrows scroll it.
---
---In C: `cop_scroll_view_create`
---@param parent? cop.node
---@param def? cop.scroll_view_def
---@return cop.scroll_view
function cop.scroll_view(parent, def) end

---Has only as many rows as can be seen, and fills them anew as it scrolls, so its cost does not depend on the count. The list takes the focus as a whole, and widgets in its rows are for pointers.
---
---In C: `cop_list_create`
---@param parent? cop.node
---@param def? cop.list_def
---@return cop.list
function cop.list(parent, def) end

---Each child is a page, side by side. A swipe, the dots, left and right, Page Up and Page Down, and a gamepad's shoulders turn them.
---
---In C: `cop_page_view_create`
---@param parent? cop.node
---@param def? cop.page_view_def
---@return cop.page_view
function cop.page_view(parent, def) end

---Resize a rectangle, an ellipse or an arc with `node:set_size()`. A shape of points sets its own size: the bounds of its outline, and half its stroke's width around them.
---
---In C: `cop_shape_create`
---@param parent? cop.node
---@param def? cop.shape_def
---@return cop.shape
function cop.shape(parent, def) end

---Nil, with an error, if the skeleton cannot be loaded.
---
---A rig takes its node's tint, opacity, flash, blend mode and shader. The node's origin is the skeleton's, and its box is that of the setup pose in the skins that it wears. After a reload it goes on with all whose names are still there.
---
---In C: `cop_rig_create`
---@param parent? cop.node
---@param def? cop.rig_def
---@return cop.rig
function cop.rig(parent, def) end

---If the image cannot be loaded, the error is reported and the sprite shows a magenta placeholder.
---
---In C: `cop_sprite_create`
---@param parent? cop.node
---@param def? cop.sprite_def
---@return cop.sprite
function cop.sprite(parent, def) end

---Makes a filled rectangle. It shares the sprites' batch.
---
---In C: `cop_rectangle_create`
---@param parent? cop.node
---@param def? cop.rectangle_def
---@return cop.rectangle
function cop.rectangle(parent, def) end

---The ribbon lies in the space of the streak's parent, or for a streak beneath the node that it follows, of that node's parent.
---
---In C: `cop_streak_create`
---@param parent? cop.node
---@param def? cop.streak_def
---@return cop.streak
function cop.streak(parent, def) end

---Makes a transparent texture to draw into.
---
---In C: `cop_target_create`
---@param def? cop.target_def
---@return cop.texture
function cop.target(def) end

---While it has the focus, text input is on and it takes the keys that type. In a scene that has no focus, a click gives it one until Enter, Escape or a click elsewhere.
---
---In C: `cop_text_field_create`
---@param parent? cop.node
---@param def? cop.text_field_def
---@return cop.text_field
function cop.text_field(parent, def) end

---Makes the node with a child for each layer. Returns nil if the map cannot be loaded.
---
---In C: `cop_tilemap_create`
---@param parent? cop.node
---@param def? cop.tilemap_def
---@return cop.tilemap
function cop.tilemap(parent, def) end

---Text in the theme's font, which wraps to the width that it is given.
---
---In C: `cop_text_block_create`
---@param parent? cop.node
---@param def? cop.text_block_def
---@return cop.text_block
function cop.text_block(parent, def) end

---A column on a backdrop, which keeps pointers from what is behind it.
---
---In C: `cop_panel_create`
---@param parent? cop.node
---@param def? cop.panel_def
---@return cop.panel
function cop.panel(parent, def) end

---Pointers always work it. Keys and gamepads do once its scene has a focus: see ui.h.
---
---In C: `cop_button_create`
---@param parent? cop.node
---@param def? cop.button_def
---@return cop.button
function cop.button(parent, def) end

---A switch or a check box. A press on its text works it too.
---
---In C: `cop_toggle_create`
---@param parent? cop.node
---@param def? cop.toggle_def
---@return cop.toggle
function cop.toggle(parent, def) end

---Its children are its options, in order.
---
---In C: `cop_radio_group_create`
---@param parent? cop.node
---@param def? cop.radio_group_def
---@return cop.radio_group
function cop.radio_group(parent, def) end

---One line, such as "Language  < English >". Left and right go round its options.
---
---In C: `cop_chooser_create`
---@param parent? cop.node
---@param def? cop.chooser_def
---@return cop.chooser
function cop.chooser(parent, def) end

---A knob on a track, which is dragged or moved by the arrows.
---
---In C: `cop_slider_create`
---@param parent? cop.node
---@param def? cop.slider_def
---@return cop.slider
function cop.slider(parent, def) end

---A bar in the theme's style. For one cut from a picture, see `cop.progress()`.
---
---In C: `cop_progress_bar_create`
---@param parent? cop.node
---@param def? cop.progress_bar_def
---@return cop.progress_bar
function cop.progress_bar(parent, def) end

---A column of buttons, in which the focus follows the mouse and goes round from the last to the first. It takes the focus if its scene has none. Other widgets may be added to it.
---
---In C: `cop_menu_create`
---@param parent? cop.node
---@param def? cop.menu_def
---@return cop.menu
function cop.menu(parent, def) end

---Covers the screen, and keeps pointers and the focus to itself for as long as it lives. The game goes on behind it. Where a camera moves the scene, make it in the camera's HUD.
---
---In C: `cop_dialog_create`
---@param parent? cop.node
---@param def? cop.dialog_def
---@return cop.dialog
function cop.dialog(parent, def) end

---@class copra.accelerometer
---The accelerometer is off until it is asked for, since it uses power. Without one, nothing arrives.
---
---In C: `cop_accelerometer_is_enabled`, `cop_accelerometer_set_enabled`
---@field enabled boolean
cop.accelerometer = {}

---The accelerometer is off until it is asked for, since it uses power. Without one, nothing arrives.
---
---In C: `cop_accelerometer_set_enabled`
---@param enabled boolean
function cop.accelerometer.set_enabled(enabled) end

---Reads what `cop.accelerometer.set_enabled()` sets.
---
---In C: `cop_accelerometer_is_enabled`
---@return boolean
function cop.accelerometer.is_enabled() end

---The latest reading, or zeros before the first.
---
---In C: `cop_accelerometer_value`
---@return cop.acceleration
function cop.accelerometer.value() end

---@class copra.audio
---A factor on everything, from 0 to 16. It starts at 1.
---
---In C: `cop_audio_volume`, `cop_audio_set_volume`
---@field volume number
---From 1 to `cop.MAX_VOICES`. It starts at 64. Voices beyond a lower limit lose their places at once.
---
---In C: `cop_audio_voice_limit`, `cop_audio_set_voice_limit`
---@field voice_limit integer
cop.audio = {}

---A factor on everything, from 0 to 16. It starts at 1.
---
---In C: `cop_audio_set_volume`
---@param volume number
function cop.audio.set_volume(volume) end

---`voice:fade_out()` for every voice.
---
---In C: `cop_audio_stop`
---@param fade_seconds? number
function cop.audio.stop(fade_seconds) end

---From 1 to `cop.MAX_VOICES`. It starts at 64. Voices beyond a lower limit lose their places at once.
---
---In C: `cop_audio_set_voice_limit`
---@param limit integer
function cop.audio.set_voice_limit(limit) end

---How many are alive, paused or not.
---
---In C: `cop_audio_voice_count`
---@return integer
function cop.audio.voice_count() end

---From now on the mix goes to `cop.audio.read()`, and to no device. Each frame mixes exactly its step.
---
---In C: `cop_audio_capture`
---@return boolean
function cop.audio.capture() end

---@class copra.binding
cop.binding = {}

---In English, such as "Space" or "Left stick up". A key that types is named as on the player's keyboard, so `"w"` is "Z" in France; layouts that are not Latin use the US names. It is "" for none, and "Other key" for a key that has no name in `cop.key`.
---
---In C: `cop_binding_name`
---@param binding cop.binding
---@return string
function cop.binding.name(binding) end

---@class copra.cache
cop.cache = {}

---What a def names by path stays cached when its last user goes, so that the next bullet does not read its image again, and goes by itself past `cop.engine_def.cache_budget`. This frees all that nothing uses now.
---
---In C: `cop_cache_purge`
function cop.cache.purge() end

---Loads again, now, all that was made from the file at `path`, or everything if that is nil. Handles stay good and nodes follow. What fails to load keeps its old content, with an error, and the call returns false.
---
---In C: `cop_cache_reload`
---@param path? string
---@return boolean
function cop.cache.reload(path) end

---Hears of each reload, from `cop.cache.reload()` or from `cop.engine_def.hot_reload`, as any listener hears.
---
---In C: `cop_cache_listen`
---@param owner cop.node
---@param fn fun(owner: cop.any_node, path: string)
---@return cop.listener
function cop.cache.listen(owner, fn) end

---@class copra.clipboard
---Copies UTF-8 text, which reaches the system's clipboard after the frame. Nil is the empty text. What was last copied here or came from the system, or "".
---
---The system's text comes in only when it is asked for: just ahead of the key press for Ctrl+V (on macOS Cmd+V) or Shift+Insert, and after `cop.clipboard.fetch()`. A recording holds it only if it is then read.
---
---In C: `cop_clipboard_text`, `cop_clipboard_set_text`
---@field text cop.text
cop.clipboard = {}

---Copies UTF-8 text, which reaches the system's clipboard after the frame. Nil is the empty text.
---
---In C: `cop_clipboard_set_text`
---@param text? string|number
---@return boolean
function cop.clipboard.set_text(text) end

---Asks for the system's text, as for a Paste button. It is there from the next frame on.
---
---In C: `cop_clipboard_fetch`
function cop.clipboard.fetch() end

---@class copra.color
cop.color = {}

---An opaque colour from 0xRRGGBB.
---
---In C: `cop_color_hex`
---@param rgb integer
---@return cop.color
function cop.color.hex(rgb) end

---An opaque colour from a hue in degrees, and a saturation and a value from 0 to 1.
---
---In C: `cop_color_hsv`
---@param hue number
---@param saturation number
---@param value number
---@return cop.color
function cop.color.hsv(hue, saturation, value) end

---Replaces the alpha with one from 0 to 1. At 0 it draws nothing, in a def too: see `cop.color`.
---
---In C: `cop_color_with_alpha`
---@param color cop.color|string
---@param alpha number
---@return cop.color
function cop.color.with_alpha(color, alpha) end

---Mixes each of the four channels by itself. What it fades to nothing draws nothing, in a def too.
---
---In C: `cop_color_lerp`
---@param from cop.color|string
---@param to cop.color|string
---@param t number
---@return cop.color
function cop.color.lerp(from, to, t) end

---@class cop.color
local color = {}

---Replaces the alpha with one from 0 to 1. At 0 it draws nothing, in a def too: see `cop.color`.
---
---In C: `cop_color_with_alpha`
---@param alpha number
---@return cop.color
function color:with_alpha(alpha) end

---Mixes each of the four channels by itself. What it fades to nothing draws nothing, in a def too.
---
---In C: `cop_color_lerp`
---@param to cop.color|string
---@param t number
---@return cop.color
function color:lerp(to, t) end

---@class copra.control
cop.control = {}

---Defining a name again replaces its def. Its bindings are then the new ones, but for those that are remembered.
---
---In C: `cop_control_define`
---@param def? cop.control_def
---@return boolean
function cop.control.define(def) end

---These ask about all of its bindings together.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_is_down`
---@param name string
---@return boolean
function cop.control.is_down(name) end

---These ask about all of its bindings together.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_was_pressed`
---@param name string
---@return boolean
function cop.control.was_pressed(name) end

---These ask about all of its bindings together.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_was_released`
---@param name string
---@return boolean
function cop.control.was_released(name) end

---From 0 at the edge of the dead zone to 1. A key gives 0 or 1.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_value`
---@param name string
---@return number
function cop.control.value(name) end

---From -1 to 1.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_axis`
---@param negative string
---@param positive string
---@return number
function cop.control.axis(negative, positive) end

---At most 1 long, so that a diagonal is no faster. The dead zone is round, and the largest of the four.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_vector`
---@param left string
---@param right string
---@param up string
---@param down string
---@return cop.vec2
function cop.control.vector(left, right, up, down) end

---It hears when and in the order that a listener for keys would: not beneath an overlay, nor in a transition.
---
---`was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
---
---In C: `cop_control_listen`
---@param owner cop.node
---@param def? cop.control_listener_def
---@return cop.listener
function cop.control.listen(owner, def) end

---Holds a control at `value`, from 0 to 1, and shuts the player out of it until `driver` lets go, exits or dies. It rests while `driver` takes no input, beneath an overlay or in a transition.
---
---For an attract mode, a cut scene or a test. Like injected input, each call takes effect as the next frame begins.
---
---In C: `cop_control_drive`
---@param driver? cop.node
---@param name string
---@param value number
---@return boolean
function cop.control.drive(driver, name, value) end

---Drives four controls so that `cop.control.vector()` gives `vector`, cut to a length of 1.
---
---For an attract mode, a cut scene or a test. Like injected input, each call takes effect as the next frame begins.
---
---In C: `cop_control_drive_vector`
---@param driver? cop.node
---@param left string
---@param right string
---@param up string
---@param down string
---@param vector cop.vec2
---@return boolean
---@overload fun(driver?: cop.node, left: string, right: string, up: string, down: string, x: number, y: number): boolean
function cop.control.drive_vector(driver, left, right, up, down, vector) end

---What is in a slot, from 1 to `cop.BINDING_SLOTS`, or 0 if it is empty.
---
---In C: `cop_control_binding`
---@param name string
---@param device cop.device
---@param slot integer
---@return cop.binding
function cop.control.binding(name, device, slot) end

---Any other slot that has `binding` loses it, unless its control is in another group, or the two are on different players' gamepads. That control gets this slot's old binding in return, but never in a later slot than this one, where the player may not see it. A binding button goes by which slots have buttons instead. A control that has another binding does not get one that a third control still uses.
---
---In C: `cop_control_bind`
---@param name string
---@param device cop.device
---@param slot integer
---@param binding cop.binding
---@return boolean
function cop.control.bind(name, device, slot, binding) end

---Binds the next thing that is pressed on that device, which no listener and no control then hears. Escape cancels, and so do a press on another device, a loss of focus, another capture and the owner's exit. If the owner dies, `fn` is not called.
---
---In C: `cop_control_capture`
---@param owner cop.node
---@param def? cop.control_capture_def|fun(owner: cop.any_node, binding: cop.binding)
---@return boolean
function cop.control.capture(owner, def) end

---@class copra.controls
cop.controls = {}

---How many have been defined.
---
---In C: `cop_controls_count`
---@return integer
function cop.controls.count() end

---In order of definition, and nil past the last. It lasts as long as the engine.
---
---In C: `cop_controls_name`
---@param index integer
---@return string
function cop.controls.name(index) end

---Gives a player the gamepad of that index, or none for nil. At first player 1 has gamepad 1, and so on.
---
---In C: `cop_controls_assign_gamepad`
---@param player integer
---@param index integer|nil
---@return boolean
function cop.controls.assign_gamepad(player, index) end

---The index of that player's gamepad, or nil.
---
---In C: `cop_controls_assigned_gamepad`
---@param player integer
---@return integer?
function cop.controls.assigned_gamepad(player) end

---What the player last pressed or touched, since the first control was defined: for choosing prompts.
---
---In C: `cop_controls_last_device`
---@return cop.device
function cop.controls.last_device() end

---Gives the player back all that `driver` drives.
---
---For an attract mode, a cut scene or a test. Like injected input, each call takes effect as the next frame begins.
---
---In C: `cop_controls_let_go`
---@param driver? cop.node
function cop.controls.let_go(driver) end

---Gives every control the bindings of its def.
---
---In C: `cop_controls_reset`
---@return boolean
function cop.controls.reset() end

---Restores the player's bindings from cop.storage, for controls defined before or after this call, and stores each change from now on. Its keys start with "controls/".
---
---In C: `cop_controls_remember`
---@return boolean
function cop.controls.remember() end

---Ends any capture, as Escape would.
---
---In C: `cop_controls_cancel_capture`
function cop.controls.cancel_capture() end

---Whether a capture is waiting for its press.
---
---In C: `cop_controls_is_capturing`
---@return boolean
function cop.controls.is_capturing() end

---@class copra.curve
cop.curve = {}

---These give the eased value at `t`, which is clamped to 0..1.
---
---In C: `cop_curve_at`
---@param curve? cop.curve|cop.easing
---@param t number
---@return number
function cop.curve.at(curve, t) end

---@class copra.director
---While paused, only posted functions and what is marked real-time advance. Input and drawing go on.
---
---In C: `cop_director_is_paused`, `cop_director_set_paused`
---@field paused boolean
---While stopped there are no frames: only lifecycle events and posted functions run, so start again from those.
---
---In C: `cop_director_is_stopped`, `cop_director_set_stopped`
---@field stopped boolean
---The colour behind every scene, in place of `cop.engine_def.background`.
---
---In C: `cop_director_background`, `cop_director_set_background`
---@field background cop.color|cop.color_as_text
---The overlay of `--stats`: the frame rate, the time a frame, draw calls and sprites.
---
---In C: `cop_director_is_stats_visible`, `cop_director_set_stats_visible`
---@field stats_visible boolean
cop.director = {}

---Unless the scene is an overlay, the one beneath exits and waits. Fails if it is on the stack already.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_push`
---@param scene? cop.node
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.push(scene, transition) end

---Replaces the top scene, or pushes if there is none.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_replace`
---@param scene? cop.node
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.replace(scene, transition) end

---Replaces `old_scene`, wherever it is on the stack, together with the overlays that lie on it.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_replace_scene`
---@param old_scene? cop.node
---@param scene? cop.node
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.replace_scene(old_scene, scene, transition) end

---The scene beneath goes on from where it was. Fails if the stack is empty.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_pop`
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.pop(transition) end

---Leaves only the bottom scene.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_pop_to_root`
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.pop_to_root(transition) end

---Pops until at most `level` scenes are left.
---
---Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last request's transition; nil is a plain cut. A scene that leaves the stack returns to the autorelease pool. The engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes fail silently.
---
---In C: `cop_director_pop_to_level`
---@param level integer
---@param transition? cop.transition_def|cop.transition_type
---@return boolean
function cop.director.pop_to_level(level, transition) end

---The top of the stack as the requests so far leave it, or nil.
---
---In C: `cop_director_scene`
---@return cop.scene
function cop.director.scene() end

---The topmost scene of that name on the stack, or nil.
---
---In C: `cop_director_find_scene`
---@param name string
---@return cop.scene
function cop.director.find_scene(name) end

---With overlays, as the requests so far leave the stack.
---
---In C: `cop_director_scene_count`
---@return integer
function cop.director.scene_count() end

---While it is, no scene takes input.
---
---In C: `cop_director_is_in_transition`
---@return boolean
function cop.director.is_in_transition() end

---A node that always runs, is drawn over every scene and gets input first.
---
---In C: `cop_director_notification_node`
---@return cop.any_node
function cop.director.notification_node() end

---While paused, only posted functions and what is marked real-time advance. Input and drawing go on.
---
---In C: `cop_director_set_paused`
---@param paused boolean
function cop.director.set_paused(paused) end

---Reads what `cop.director.set_paused()` sets.
---
---In C: `cop_director_is_paused`
---@return boolean
function cop.director.is_paused() end

---While stopped there are no frames: only lifecycle events and posted functions run, so start again from those.
---
---In C: `cop_director_set_stopped`
---@param stopped boolean
function cop.director.set_stopped(stopped) end

---Reads what `cop.director.set_stopped()` sets.
---
---In C: `cop_director_is_stopped`
---@return boolean
function cop.director.is_stopped() end

---The colour behind every scene, in place of `cop.engine_def.background`.
---
---In C: `cop_director_set_background`
---@param color cop.color|string
function cop.director.set_background(color) end

---The overlay of `--stats`: the frame rate, the time a frame, draw calls and sprites.
---
---In C: `cop_director_set_stats_visible`
---@param visible boolean
function cop.director.set_stats_visible(visible) end

---Reads what `cop.director.set_stats_visible()` sets.
---
---In C: `cop_director_is_stats_visible`
---@return boolean
function cop.director.is_stats_visible() end

---@class copra.easing
cop.easing = {}

---These give the eased value at `t`, which is clamped to 0..1.
---
---In C: `cop_easing_at`
---@param easing cop.easing
---@param t number
---@return number
function cop.easing.at(easing, t) end

---@class copra.event
cop.event = {}

---Keeps the event from later listeners. Those that have claimed a pointer still learn of its end, as a cancel.
---
---For the event that the running callback was given.
---
---In C: `cop_event_stop`
---@param event cop.event
function cop.event.stop(event) end

---Follows a pointer that has just gone down, wherever it goes.
---
---For the event that the running callback was given.
---
---In C: `cop_event_claim`
---@param event cop.event
function cop.event.claim(event) end

---Claims the pointer and keeps it from later listeners.
---
---For the event that the running callback was given.
---
---In C: `cop_event_swallow`
---@param event cop.event
function cop.event.swallow(event) end

---Takes a pointer, at any time, from all other listeners. Those that followed it get a cancel.
---
---For the event that the running callback was given.
---
---In C: `cop_event_capture`
---@param event cop.event
function cop.event.capture(event) end

---@class cop.event
local event = {}

---Keeps the event from later listeners. Those that have claimed a pointer still learn of its end, as a cancel.
---
---For the event that the running callback was given.
---
---In C: `cop_event_stop`
function event:stop() end

---Follows a pointer that has just gone down, wherever it goes.
---
---For the event that the running callback was given.
---
---In C: `cop_event_claim`
function event:claim() end

---Claims the pointer and keeps it from later listeners.
---
---For the event that the running callback was given.
---
---In C: `cop_event_swallow`
function event:swallow() end

---Takes a pointer, at any time, from all other listeners. Those that followed it get a cancel.
---
---For the event that the running callback was given.
---
---In C: `cop_event_capture`
function event:capture() end

---@class copra.file
cop.file = {}

---False for a folder.
---
---In C: `cop_file_exists`
---@param path string
---@return boolean
function cop.file.exists(path) end

---Goes by what the file holds, whatever it is called. With `"unknown"` comes an error that says why.
---
---In C: `cop_file_identify`
---@param path string
---@return cop.file_type
function cop.file.identify(path) end

---@class copra.folder
cop.folder = {}

---Calls `fn`, before returning, once for each name that any mount or the assets folder has in `path`. They come in the same order on every system: by their characters, whatever their case. "" is the top.
---
---In C: `cop_folder_list`
---@param path string
---@param fn fun(name: string, is_folder: boolean)
---@return boolean
function cop.folder.list(path, fn) end

---@class copra.font
---Sets the font of the labels that are made from now on and name none. A nil `font` brings back the first default: the built-in font, with the system's fonts for what it lacks. Nil for the first default.
---
---In C: `cop_font_default`, `cop_font_set_default`
---@field default cop.font
---@overload fun(def?: cop.font_def): cop.font
cop.font = {}

---Loads a .ttf, .otf or .ttc file, or a BMFont file with its pages. It goes by the bytes, whatever the file is called. Fonts are cached by path, and each call gives a handle of its own.
---
---In C: `cop_font_load`
---@param path string
---@return cop.font
function cop.font.load(path) end

---If it fails it gives nil, with an error.
---
---In C: `cop_font_create`
---@param def? cop.font_def
---@return cop.font
function cop.font.create(def) end

---Roboto, which is compiled into the library and is the same on every machine. It has Latin, Greek and Cyrillic, with their punctuation and currency signs. It is also the first default font, but where that turns to the system for other characters, this shows a box.
---
---In C: `cop_font_built_in`
---@return cop.font
function cop.font.built_in() end

---Sets the font of the labels that are made from now on and name none. A nil `font` brings back the first default: the built-in font, with the system's fonts for what it lacks.
---
---In C: `cop_font_set_default`
---@param font? cop.font
---@return boolean
function cop.font.set_default(font) end

---@class copra.gamepad
cop.gamepad = {}

---False, with no error, for any index that has no gamepad.
---
---In C: `cop_gamepad_is_connected`
---@param index integer
---@return boolean
function cop.gamepad.is_connected(index) end

---These take an index from 1 to `cop.MAX_GAMEPADS`, and are false for a gamepad that is not there.
---
---In C: `cop_gamepad_is_down`
---@param index integer
---@param button cop.gamepad_button
---@return boolean
function cop.gamepad.is_down(index, button) end

---These take an index from 1 to `cop.MAX_GAMEPADS`, and are false for a gamepad that is not there.
---
---In C: `cop_gamepad_was_pressed`
---@param index integer
---@param button cop.gamepad_button
---@return boolean
function cop.gamepad.was_pressed(index, button) end

---These take an index from 1 to `cop.MAX_GAMEPADS`, and are false for a gamepad that is not there.
---
---In C: `cop_gamepad_was_released`
---@param index integer
---@param button cop.gamepad_button
---@return boolean
function cop.gamepad.was_released(index, button) end

---As the device gives it, with no dead zone.
---
---In C: `cop_gamepad_axis`
---@param index integer
---@param axis cop.axis
---@return number
function cop.gamepad.axis(index, axis) end

---@class copra.hitboxes
cop.hitboxes = {}

---These find all that overlap an area.
---
---Among the hitboxes on `root` and beneath it that are in `layer_mask`.
---
---In C: `cop_hitboxes_query_point`
---@param root? cop.node
---@param point cop.vec2
---@param layer_mask? integer
---@return cop.hitbox_hit[]
---@overload fun(root?: cop.node, x: number, y: number, layer_mask?: integer): cop.hitbox_hit[]
function cop.hitboxes.query_point(root, point, layer_mask) end

---These find all that overlap an area.
---
---Among the hitboxes on `root` and beneath it that are in `layer_mask`.
---
---In C: `cop_hitboxes_query_circle`
---@param root? cop.node
---@param center cop.vec2
---@param radius number
---@param layer_mask? integer
---@return cop.hitbox_hit[]
---@overload fun(root?: cop.node, x: number, y: number, radius: number, layer_mask?: integer): cop.hitbox_hit[]
function cop.hitboxes.query_circle(root, center, radius, layer_mask) end

---These find all that overlap an area.
---
---Among the hitboxes on `root` and beneath it that are in `layer_mask`.
---
---In C: `cop_hitboxes_query_box`
---@param root? cop.node
---@param box cop.rect
---@param layer_mask? integer
---@return cop.hitbox_hit[]
---@overload fun(root?: cop.node, x: number, y: number, width: number, height: number, layer_mask?: integer): cop.hitbox_hit[]
function cop.hitboxes.query_box(root, box, layer_mask) end

---Finds the first on the way. It passes over those that it starts inside.
---
---Among the hitboxes on `root` and beneath it that are in `layer_mask`.
---
---In C: `cop_hitboxes_cast_ray`
---@param root? cop.node
---@param from cop.vec2
---@param to cop.vec2
---@param layer_mask? integer
---@return cop.hitbox_hit?
---@overload fun(root?: cop.node, from_x: number, from_y: number, to_x: number, to_y: number, layer_mask?: integer): cop.hitbox_hit?
function cop.hitboxes.cast_ray(root, from, to, layer_mask) end

---Calls `fn` once for each pair that overlaps now, of a node in `layer_mask` and one in `other_layer_mask`, oldest first, before returning. It may do anything: a pair is passed over if either has been destroyed, switched off or lost its hitbox meanwhile, or if its cell has another tile by then.
---
---Among the hitboxes on `root` and beneath it that are in `layer_mask`.
---
---In C: `cop_hitboxes_each_overlap`
---@param root? cop.node
---@param layer_mask? integer
---@param other_layer_mask? integer
---@param fn fun(node: cop.any_node, hit: cop.hitbox_hit)
function cop.hitboxes.each_overlap(root, layer_mask, other_layer_mask, fn) end

---Makes a child of `root` that draws the hitboxes beneath `root`. Hide or destroy it as any other.
---
---In C: `cop_hitboxes_create_debug_node`
---@param root? cop.node
---@return cop.hitbox_outlines
function cop.hitboxes.create_debug_node(root) end

---@class copra.input
cop.input = {}

---Queues an event for the next frame, where it acts as the device's own would. For tests and demonstrations.
---
---It takes keys, text, compositions, pointers, hover, the wheel, gamepads and acceleration, and the lifecycle's focus, suspend and resume. Of a pointer it reads `id`, `button` and `position`, and for the wheel `delta`. A key with no `meaning` has that of a US layout, and is a shortcut with either Ctrl or Super.
---
---In C: `cop_input_inject`
---@param event? cop.event
---@return boolean
function cop.input.inject(event) end

---@class copra.inspector
cop.inspector = {}

---As F12 does. The game goes on.
---
---In C: `cop_inspector_open`
---@param panel cop.inspector_panel
function cop.inspector.open(panel) end

---Also ends its pause.
---
---In C: `cop_inspector_close`
function cop.inspector.close() end

---Opens it at that node.
---
---In C: `cop_inspector_select`
---@param node? cop.node
function cop.inspector.select(node) end

---A breakpoint: opens it, and runs no frame after this one until someone steps or resumes.
---
---In C: `cop_inspector_set_paused`
---@param paused boolean
function cop.inspector.set_paused(paused) end

---@class copra.key
cop.key = {}

---These see every key, also one that a listener or a widget has taken.
---
---In C: `cop_key_is_down`
---@param key cop.key
---@return boolean
function cop.key.is_down(key) end

---These see every key, also one that a listener or a widget has taken.
---
---In C: `cop_key_was_pressed`
---@param key cop.key
---@return boolean
function cop.key.was_pressed(key) end

---These see every key, also one that a listener or a widget has taken.
---
---In C: `cop_key_was_released`
---@param key cop.key
---@return boolean
function cop.key.was_released(key) end

---@class copra.layout
cop.layout = {}

---Brings all layouts and pins up to date now, for code that reads sizes or positions before the frame is drawn.
---
---In C: `cop_layout_update`
function cop.layout.update() end

---@class copra.load
cop.load = {}

---Reads and decodes files on another thread, and puts them in the cache, where they wait for the game whatever the budget.
---
---In a window they arrive as they are ready. In a headless or stepped run, those that frame N asks for all arrive in frame N + 2. The load ends with its owner, which need not be running.
---
---In C: `cop_load_start`
---@param owner cop.node
---@param def? cop.load_def
---@return cop.load
function cop.load.start(owner, def) end

---@class copra.map
---@overload fun(def?: cop.map_def): cop.map
cop.map = {}

---If it fails it gives nil, with an error that names the file, the line and the cause.
---
---"game.ldtk#Cave" is the path of a project's level "Cave", and "game.ldtk" that of its first level.
---
---A map that only lacks an image or a tile is still loaded, and the error is reported: see `cop.map_info.problem`.
---
---In C: `cop_map_load`
---@param path string
---@return cop.map
function cop.map.load(path) end

---Put tiles in a tilemap of it, with `map_layer:set_tile()`.
---
---In C: `cop_map_create`
---@param def? cop.map_def
---@return cop.map
function cop.map.create(def) end

---Gives the points of the outline, in the space of the object's `position`. A box has 4, a point 1, an ellipse 24 and a capsule 26. The first point is not repeated.
---
---In C: `cop_map_object_outline`
---@param object? cop.map_object
---@return cop.vec2[]
function cop.map.object_outline(object) end

---@class copra.map_world
cop.map_world = {}

---If it fails it gives nil, with an error that names the file, the line and the cause.
---
---In C: `cop_map_world_load`
---@param path string
---@return cop.map_world
function cop.map_world.load(path) end

---@class copra.music
cop.music = {}

---Loops a file in the music group, and cross-fades to it from all else there. If it is playing already, it goes on.
---
---In C: `cop_music_play`
---@param path string
---@param fade_seconds? number
---@return cop.voice
function cop.music.play(path, fade_seconds) end

---`cop.sound_group.stop()` for the music group.
---
---In C: `cop_music_stop`
---@param fade_seconds? number
function cop.music.stop(fade_seconds) end

---@class copra.nodes
cop.nodes = {}

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_positions`
---@param nodes cop.node[]
---@param values cop.vec2[]
---@return boolean
function cop.nodes.set_positions(nodes, values) end

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_rotations`
---@param nodes cop.node[]
---@param values number[]
---@return boolean
function cop.nodes.set_rotations(nodes, values) end

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_scales`
---@param nodes cop.node[]
---@param values cop.vec2[]
---@return boolean
function cop.nodes.set_scales(nodes, values) end

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_opacities`
---@param nodes cop.node[]
---@param values number[]
---@return boolean
function cop.nodes.set_opacities(nodes, values) end

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_tints`
---@param nodes cop.node[]
---@param values (cop.color|string)[]
---@return boolean
function cop.nodes.set_tints(nodes, values) end

---These do to `nodes[i]` what their single forms do with `values[i]`, in less time.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_set_z`
---@param nodes cop.node[]
---@param values integer[]
---@return boolean
function cop.nodes.set_z(nodes, values) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_positions`
---@param nodes cop.node[]
---@return cop.vec2[]
function cop.nodes.positions(nodes) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_rotations`
---@param nodes cop.node[]
---@return number[]
function cop.nodes.rotations(nodes) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_scales`
---@param nodes cop.node[]
---@return cop.vec2[]
function cop.nodes.scales(nodes) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_opacities`
---@param nodes cop.node[]
---@return number[]
function cop.nodes.opacities(nodes) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_tints`
---@param nodes cop.node[]
---@return cop.color[]
function cop.nodes.tints(nodes) end

---These give a list with that of each node.
---
---Stale handles and bad values are skipped, with one error for the call, which then returns false.
---
---In C: `cop_nodes_z`
---@param nodes cop.node[]
---@return integer[]
function cop.nodes.z(nodes) end

---@class copra.pixels
cop.pixels = {}

---Reads pixels as this frame leaves them. They arrive as the frame after the next begins, in every loop. `fn` is not called if `owner` has died by then.
---
---In C: `cop_pixels_request`
---@param owner cop.node
---@param def? cop.pixels_request_def|fun(owner: cop.any_node, pixels: cop.pixels)
---@return boolean
function cop.pixels.request(owner, def) end

---@class copra.pointer
cop.pointer = {}

---Where it is, or last was.
---
---The mouse, or the first finger down. Positions are in screen space: see `cop.screen.to_world()`.
---
---In C: `cop_pointer_position`
---@return cop.vec2
function cop.pointer.position() end

---These see every press, also one that a listener or a widget has taken.
---
---The mouse, or the first finger down. Positions are in screen space: see `cop.screen.to_world()`.
---
---In C: `cop_pointer_is_down`
---@param button? cop.pointer_button
---@return boolean
function cop.pointer.is_down(button) end

---These see every press, also one that a listener or a widget has taken.
---
---The mouse, or the first finger down. Positions are in screen space: see `cop.screen.to_world()`.
---
---In C: `cop_pointer_was_pressed`
---@param button? cop.pointer_button
---@return boolean
function cop.pointer.was_pressed(button) end

---These see every press, also one that a listener or a widget has taken.
---
---The mouse, or the first finger down. Positions are in screen space: see `cop.screen.to_world()`.
---
---In C: `cop_pointer_was_released`
---@param button? cop.pointer_button
---@return boolean
function cop.pointer.was_released(button) end

---@class copra.random
cop.random = {}

---Starts the sequence of `seed` from its beginning.
---
---In C: `cop_random_seed`
---@param seed integer
function cop.random.seed(seed) end

---From `low` up to, but not including, `high`.
---
---In C: `cop_random_float`
---@param low number
---@param high number
---@return number
function cop.random.float(low, high) end

---From `low` to `high`, both included, with no bias.
---
---In C: `cop_random_int`
---@param low integer
---@param high integer
---@return integer
function cop.random.int(low, high) end

---True with a probability from 0 to 1.
---
---In C: `cop_random_chance`
---@param probability number
---@return boolean
function cop.random.chance(probability) end

---A point inside `area`.
---
---In C: `cop_random_point`
---@param area cop.rect
---@return cop.vec2
---@overload fun(x: number, y: number, width: number, height: number): cop.vec2
function cop.random.point(area) end

---@class copra.random_stream
cop.random_stream = {}

---A stream that follows from the engine's seed and `name` alone.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_named`
---@param name string
---@return cop.random_stream
function cop.random_stream.named(name) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_float`
---@param stream cop.random_stream
---@param low number
---@param high number
---@return number
function cop.random_stream.float(stream, low, high) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_int`
---@param stream cop.random_stream
---@param low integer
---@param high integer
---@return integer
function cop.random_stream.int(stream, low, high) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_chance`
---@param stream cop.random_stream
---@param probability number
---@return boolean
function cop.random_stream.chance(stream, probability) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_point`
---@param stream cop.random_stream
---@param area cop.rect
---@return cop.vec2
---@overload fun(stream: cop.random_stream, x: number, y: number, width: number, height: number): cop.vec2
function cop.random_stream.point(stream, area) end

---@class cop.random_stream
local random_stream = {}

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_float`
---@param low number
---@param high number
---@return number
function random_stream:float(low, high) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_int`
---@param low integer
---@param high integer
---@return integer
function random_stream:int(low, high) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_chance`
---@param probability number
---@return boolean
function random_stream:chance(probability) end

---These are as the engine's own, but report no errors: a nil stream or a range that is not finite gives 0, or for integers `low`.
---
---For what is only decoration, such as sparks: drawing from one leaves the engine's numbers as they are, so an effect can be added or switched off without changing the game. A stream is a plain value, and can be copied or saved.
---
---In C: `cop_random_stream_point`
---@param area cop.rect
---@return cop.vec2
---@overload fun(self: cop.random_stream, x: number, y: number, width: number, height: number): cop.vec2
function random_stream:point(area) end

---@class copra.rect
cop.rect = {}

---The top and left edges are inside; the bottom and right ones are not.
---
---In C: `cop_rect_contains`
---@param rect cop.rect
---@param point cop.vec2
---@return boolean
---@overload fun(rect_x: number, rect_y: number, rect_width: number, rect_height: number, point_x: number, point_y: number): boolean
function cop.rect.contains(rect, point) end

---Rectangles that only touch do not overlap.
---
---In C: `cop_rect_overlaps`
---@param a cop.rect
---@param b cop.rect
---@return boolean
---@overload fun(a_x: number, a_y: number, a_width: number, a_height: number, b_x: number, b_y: number, b_width: number, b_height: number): boolean
function cop.rect.overlaps(a, b) end

---The common part, or an all-zero rectangle.
---
---In C: `cop_rect_intersection`
---@param a cop.rect
---@param b cop.rect
---@return cop.rect
---@overload fun(a_x: number, a_y: number, a_width: number, a_height: number, b_x: number, b_y: number, b_width: number, b_height: number): cop.rect
function cop.rect.intersection(a, b) end

---The smallest that holds both. An empty one still counts, as a point.
---
---In C: `cop_rect_union`
---@param a cop.rect
---@param b cop.rect
---@return cop.rect
---@overload fun(a_x: number, a_y: number, a_width: number, a_height: number, b_x: number, b_y: number, b_width: number, b_height: number): cop.rect
function cop.rect.union(a, b) end

---Moves each edge outward by `margin`, or inward if it is negative.
---
---In C: `cop_rect_grow`
---@param rect cop.rect
---@param margin number
---@return cop.rect
---@overload fun(x: number, y: number, width: number, height: number, margin: number): cop.rect
function cop.rect.grow(rect, margin) end

---Midway between its edges.
---
---In C: `cop_rect_center`
---@param rect cop.rect
---@return cop.vec2
---@overload fun(x: number, y: number, width: number, height: number): cop.vec2
function cop.rect.center(rect) end

---The point of `rect` that is nearest to `point`.
---
---In C: `cop_rect_clamp`
---@param rect cop.rect
---@param point cop.vec2
---@return cop.vec2
---@overload fun(rect_x: number, rect_y: number, rect_width: number, rect_height: number, point_x: number, point_y: number): cop.vec2
function cop.rect.clamp(rect, point) end

---@class cop.rect
local rect = {}

---The top and left edges are inside; the bottom and right ones are not.
---
---In C: `cop_rect_contains`
---@param point cop.vec2
---@return boolean
---@overload fun(self: cop.rect, x: number, y: number): boolean
function rect:contains(point) end

---Rectangles that only touch do not overlap.
---
---In C: `cop_rect_overlaps`
---@param b cop.rect
---@return boolean
---@overload fun(self: cop.rect, x: number, y: number, width: number, height: number): boolean
function rect:overlaps(b) end

---The common part, or an all-zero rectangle.
---
---In C: `cop_rect_intersection`
---@param b cop.rect
---@return cop.rect
---@overload fun(self: cop.rect, x: number, y: number, width: number, height: number): cop.rect
function rect:intersection(b) end

---The smallest that holds both. An empty one still counts, as a point.
---
---In C: `cop_rect_union`
---@param b cop.rect
---@return cop.rect
---@overload fun(self: cop.rect, x: number, y: number, width: number, height: number): cop.rect
function rect:union(b) end

---Moves each edge outward by `margin`, or inward if it is negative.
---
---In C: `cop_rect_grow`
---@param margin number
---@return cop.rect
function rect:grow(margin) end

---Midway between its edges.
---
---In C: `cop_rect_center`
---@return cop.vec2
function rect:center() end

---The point of `rect` that is nearest to `point`.
---
---In C: `cop_rect_clamp`
---@param point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.rect, x: number, y: number): cop.vec2
function rect:clamp(point) end

---@class copra.save
cop.save = {}

---Returns once the save is on the disk. It refuses to replace one with a higher version.
---
---A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its data, from 0 up.
---
---In C: `cop_save_write`
---@param name string
---@param version? integer
---@param bytes string
---@return boolean
function cop.save.write_bytes(name, version, bytes) end

---Reads a save of that version or a lower one.
---
---A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its data, from 0 up.
---
---In C: `cop_save_read`
---@param name string
---@param version? integer
---@return cop.save
function cop.save.read_bytes(name, version) end

---It does not look inside.
---
---A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its data, from 0 up.
---
---In C: `cop_save_exists`
---@param name string
---@return boolean
function cop.save.exists(name) end

---Removes it whatever its version. Removing one that is not there succeeds.
---
---A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its data, from 0 up.
---
---In C: `cop_save_remove`
---@param name string
---@return boolean
function cop.save.remove(name) end

---Every save, whatever its version. It does not look inside them.
---
---A name is any text of 1 to 64 bytes, and never a path. `version` is the game's own number for the layout of its data, from 0 up.
---
---In C: `cop_save_list`
---@return string[]
function cop.save.list() end

---@class copra.screen
cop.screen = {}

---The part of screen space that can be seen. Under a fit that crops or expands, it differs from the design size.
---
---In C: `cop_screen_bounds`
---@return cop.rect
function cop.screen.bounds() end

---The same without what notches and rounded corners hide.
---
---In C: `cop_screen_safe_bounds`
---@return cop.rect
function cop.screen.safe_bounds() end

---From screen space to the pixels of the surface.
---
---In C: `cop_screen_transform`
---@return cop.transform
function cop.screen.transform() end

---From the screen to the world of `node`, through the frontmost camera that shows the node at that point, and as it was last drawn. It undoes any parallax that carries the node. Events are converted in this way for their listener's owner.
---
---In C: `cop_screen_to_world`
---@param node? cop.node
---@param point cop.vec2
---@return cop.vec2
---@overload fun(node?: cop.node, x: number, y: number): cop.vec2
function cop.screen.to_world(node, point) end

---The way back, through the first camera that shows the node.
---
---In C: `cop_screen_from_world`
---@param node? cop.node
---@param point cop.vec2
---@return cop.vec2
---@overload fun(node?: cop.node, x: number, y: number): cop.vec2
function cop.screen.from_world(node, point) end

---@class copra.screenshot
cop.screenshot = {}

---Writes this frame to a PNG file, two frames from now.
---
---In C: `cop_screenshot_request`
---@param path string
---@return boolean
function cop.screenshot.request(path) end

---@class copra.shader
---@overload fun(def?: cop.shader_def): cop.shader
cop.shader = {}

---Uniforms can be `float`, `vec2` to `vec4`, `int`, `bool`, `mat3`, `mat4`, arrays of those, and `sampler2D`. They start at zero. The driver compiles the source after the frame: a mistake is then reported once, with your own line number, and whatever uses the shader is drawn without it.
---
---In C: `cop_shader_create`
---@param def? cop.shader_def
---@return cop.shader
function cop.shader.create(def) end

---`cop.shader.create()` with only a `file`. The file is read and compiled once, and each call gives uniforms of its own.
---
---In C: `cop_shader_load`
---@param path string
---@return cop.shader
function cop.shader.load(path) end

---@class copra.sheet
---@overload fun(def?: cop.sheet_def): cop.sheet
cop.sheet = {}

---Reads an ".aseprite" file or a GIF, whose frames are "0", "1" and so on. Or reads a cocos property list or animation list, TexturePacker or Aseprite JSON, a libGDX atlas or Starling XML, with the files that it names. Each path is read once. If it fails it gives nil, with an error that names the file, the place and the cause.
---
---In C: `cop_sheet_load`
---@param path string
---@return cop.sheet
function cop.sheet.load(path) end

---The sheet is shared with no other.
---
---In C: `cop_sheet_create`
---@param def? cop.sheet_def
---@return cop.sheet
function cop.sheet.create(def) end

---@class copra.skeleton
---@overload fun(def?: cop.skeleton_def): cop.skeleton
cop.skeleton = {}

---Reads "hero.json", the "hero.atlas" or "hero.atlas.txt" beside it, and the atlas's images. "hero-pro.json" and "hero-ess.json" also find that atlas. Each path is read once. If it fails it gives nil, with an error that names the file, the place and the cause. Physics constraints are left out, with a notice.
---
---In C: `cop_skeleton_load`
---@param path string
---@return cop.skeleton
function cop.skeleton.load(path) end

---It reads the files each time, so make one and give it to every rig.
---
---In C: `cop_skeleton_create`
---@param def? cop.skeleton_def
---@return cop.skeleton
function cop.skeleton.create(def) end

---@class copra.sound
---@overload fun(def?: cop.sound_def): cop.sound
cop.sound = {}

---Each load of one path shares one copy.
---
---WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
---
---In C: `cop_sound_load`
---@param path string
---@return cop.sound
function cop.sound.load(path) end

---Makes a sound from samples, or loads a file in the mode that you choose.
---
---WAV, Ogg Vorbis, Ogg Opus, FLAC and MP3 files and tracker music (MOD, S3M, XM, IT) are told apart by their contents.
---
---In C: `cop_sound_create`
---@param def? cop.sound_def
---@return cop.sound
function cop.sound.create(def) end

---Plays a file once, with every default.
---
---In C: `cop_sound_play`
---@param path string
---@return cop.voice
---@overload fun(def?: cop.sound_play_def): cop.voice
function cop.sound.play(path) end

---Voices that start in one update start on the same sample. Returns nil, with no error, if there is no place for a voice of that priority.
---
---In C: `cop_sound_play_with`
---@param def? cop.sound_play_def
---@return cop.voice
function cop.sound.play_with(def) end

---@class copra.sound_group
cop.sound_group = {}

---These set a factor on the group's voices, from 0 to 16: at once, or in a straight line.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_set_volume`
---@param group cop.sound_group
---@param volume number
function cop.sound_group.set_volume(group, volume) end

---These set a factor on the group's voices, from 0 to 16: at once, or in a straight line.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_fade_to`
---@param group cop.sound_group
---@param volume number
---@param seconds number
function cop.sound_group.fade_to(group, volume, seconds) end

---As far as a fade has come. It starts at 1.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_volume`
---@param group cop.sound_group
---@return number
function cop.sound_group.volume(group) end

---Holds its voices, apart from their own pauses.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_set_paused`
---@param group cop.sound_group
---@param paused? boolean
function cop.sound_group.set_paused(group, paused) end

---Reads what `cop.sound_group.set_paused()` sets.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_is_paused`
---@param group cop.sound_group
---@return boolean
function cop.sound_group.is_paused(group) end

---`voice:fade_out()` for each of its voices.
---
---A group's volume and pause also hold for voices that start later.
---
---In C: `cop_sound_group_stop`
---@param group cop.sound_group
---@param fade_seconds? number
function cop.sound_group.stop(group, fade_seconds) end

---@class copra.storage
cop.storage = {}

---These replace what the key holds, of any type, in memory. A number must be finite.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_set_int`
---@param key string
---@param value integer
---@return boolean
function cop.storage.set_int(key, value) end

---These replace what the key holds, of any type, in memory. A number must be finite.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_set_number`
---@param key string
---@param value number
---@return boolean
function cop.storage.set_number(key, value) end

---These replace what the key holds, of any type, in memory. A number must be finite.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_set_bool`
---@param key string
---@param value? boolean
---@return boolean
function cop.storage.set_bool(key, value) end

---These replace what the key holds, of any type, in memory. A number must be finite.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_set_text`
---@param key string
---@param text string
---@return boolean
function cop.storage.set_text(key, text) end

---These replace what the key holds, of any type, in memory. A number must be finite.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_set_bytes`
---@param key string
---@param bytes string
---@return boolean
function cop.storage.set_bytes(key, bytes) end

---These give the value exactly as it was set, or `fallback`.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_int`
---@param key string
---@param fallback? integer
---@return integer
function cop.storage.int(key, fallback) end

---These give the value exactly as it was set, or `fallback`.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_number`
---@param key string
---@param fallback? number
---@return number
function cop.storage.number(key, fallback) end

---These give the value exactly as it was set, or `fallback`.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_bool`
---@param key string
---@param fallback? boolean
---@return boolean
function cop.storage.bool(key, fallback) end

---These give the value exactly as it was set, or `fallback`.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_text`
---@param key string
---@param fallback? string
---@return string
function cop.storage.text(key, fallback) end

---`"nothing"`, with no error, if there is no such key.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_type_of`
---@param key string
---@return cop.stored_type
function cop.storage.type_of(key) end

---Removing a key that is not there succeeds.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_remove`
---@param key string
---@return boolean
function cop.storage.remove(key) end

---Removes every key. It leaves the saves alone.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_clear`
---@return boolean
function cop.storage.clear() end

---How many keys there are, for `cop.storage.key()`.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_count`
---@return integer
function cop.storage.count() end

---Keys are in the order of their bytes. Nil past the last.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_key`
---@param index integer
---@return string
function cop.storage.key(index) end

---Returns once the changes are on the disk, which takes milliseconds. Use it only where the game must know that.
---
---They are read from the disk on first use. Changes are written by themselves within about a second, on another thread, and also on a suspend and at the engine's end. A run of failures to do so is one error. A key is any text of 1 to 255 bytes.
---
---What another tab or process of the game stores is taken in between frames. If this one then moves a number the same way but less far, without having read it again, the other's stays: so a record is not lost.
---
---A getter gives its fallback if there is no such key. If the key holds another type it also reports an error, but an integer can be read as a number.
---
---In C: `cop_storage_flush`
---@return boolean
function cop.storage.flush() end

---@class copra.text
cop.text = {}

---These step through any text, in the order of its bytes, and stop at its ends. Nil is the empty text.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_text_next_grapheme`
---@param text? string|number
---@param offset integer
---@return integer
function cop.text.next_grapheme(text, offset) end

---These step through any text, in the order of its bytes, and stop at its ends. Nil is the empty text.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_text_previous_grapheme`
---@param text? string|number
---@param offset integer
---@return integer
function cop.text.previous_grapheme(text, offset) end

---The first end of a word after `offset`. Each ideograph is a word.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_text_next_word`
---@param text string|number
---@param offset integer
---@return integer
function cop.text.next_word(text, offset) end

---The last start of a word before `offset`.
---
---Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts as its start, and one past the end as the end.
---
---In C: `cop_text_previous_word`
---@param text string|number
---@param offset integer
---@return integer
function cop.text.previous_word(text, offset) end

---@class copra.text_input
cop.text_input = {}

---Turns on text and composition events, and any on-screen keyboard. An input method puts its window by `area`, which is in screen space.
---
---In C: `cop_text_input_start`
---@param area cop.rect
---@overload fun(x: number, y: number, width: number, height: number)
function cop.text_input.start(area) end

---The same for a password: the system neither learns nor suggests it, and a recording leaves it out.
---
---In C: `cop_text_input_start_password`
---@param area cop.rect
---@overload fun(x: number, y: number, width: number, height: number)
function cop.text_input.start_password(area) end

---Turns them off again. Key events never stop.
---
---In C: `cop_text_input_stop`
function cop.text_input.stop() end

---@class copra.texture
---@overload fun(def?: cop.texture_def): cop.texture
cop.texture = {}

---If it fails it gives nil, with an error that names the file and the cause.
---
---In C: `cop_texture_load`
---@param path string
---@return cop.texture
function cop.texture.load(path) end

---If it fails it gives nil, with an error that names the file and the cause.
---
---In C: `cop_texture_create`
---@param def? cop.texture_def
---@return cop.texture
function cop.texture.create(def) end

---@class copra.theme
cop.theme = {}

---The colours of a light theme.
---
---In C: `cop_theme_light`
---@return cop.theme
function cop.theme.light() end

---@class copra.time
---Multiplies the step of everything that is not real-time, by 0 to 1,000. A frame takes it before its fixed steps.
---
---In C: `cop_time_scale`, `cop_time_set_scale`
---@field scale number
cop.time = {}

---Multiplies the step of everything that is not real-time, by 0 to 1,000. A frame takes it before its fixed steps.
---
---In C: `cop_time_set_scale`
---@param scale number
function cop.time.set_scale(scale) end

---The seconds of game time so far: scaled, and without pauses.
---
---In C: `cop_time_now`
---@return number
function cop.time.now() end

---The sum of all frames' steps.
---
---In C: `cop_time_real`
---@return number
function cop.time.real() end

---How far game time has gone from the last fixed step towards the next, from 0 to 1.
---
---In C: `cop_time_fixed_fraction`
---@return number
function cop.time.fixed_fraction() end

---@class copra.transform
cop.transform = {}

---The transform that changes nothing, which is not all zeros.
---
---In C: `cop_transform_identity`
---@return cop.transform
function cop.transform.identity() end

---The transform that applies `inner` and then `outer`.
---
---In C: `cop_transform_multiply`
---@param outer cop.transform
---@param inner cop.transform
---@return cop.transform
function cop.transform.multiply(outer, inner) end

---Gives nil if the transform flattens the plane.
---
---In C: `cop_transform_invert`
---@param transform cop.transform
---@return cop.transform?
function cop.transform.invert(transform) end

---Applies all of the transform, its move included.
---
---In C: `cop_transform_point`
---@param transform cop.transform
---@param point cop.vec2
---@return cop.vec2
---@overload fun(transform: cop.transform, x: number, y: number): cop.vec2
function cop.transform.point(transform, point) end

---The upright bounds of a transformed rectangle.
---
---In C: `cop_transform_rect`
---@param transform cop.transform
---@param rect cop.rect
---@return cop.rect
---@overload fun(transform: cop.transform, x: number, y: number, width: number, height: number): cop.rect
function cop.transform.rect(transform, rect) end

---@class cop.transform
local transform = {}

---The transform that applies `inner` and then `outer`.
---
---In C: `cop_transform_multiply`
---@param inner cop.transform
---@return cop.transform
function transform:multiply(inner) end

---Gives nil if the transform flattens the plane.
---
---In C: `cop_transform_invert`
---@return cop.transform?
function transform:invert() end

---Applies all of the transform, its move included.
---
---In C: `cop_transform_point`
---@param point cop.vec2
---@return cop.vec2
---@overload fun(self: cop.transform, x: number, y: number): cop.vec2
function transform:point(point) end

---The upright bounds of a transformed rectangle.
---
---In C: `cop_transform_rect`
---@param rect cop.rect
---@return cop.rect
---@overload fun(self: cop.transform, x: number, y: number, width: number, height: number): cop.rect
function transform:rect(rect) end

---@class copra.ui
---Sets the theme that lies above all others. Widgets that exist follow. Nil brings back the default. As it was given, with no defaults filled in. Its fonts are as from `label.font`, and its skins are in order of part and state.
---
---In C: `cop_ui_theme`, `cop_ui_set_theme`
---@field theme cop.theme
cop.ui = {}

---Sets the theme that lies above all others. Widgets that exist follow. Nil brings back the default.
---
---In C: `cop_ui_set_theme`
---@param theme? cop.theme
---@return boolean
function cop.ui.set_theme(theme) end

---The widget that keys go to now, or nil.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_ui_focused_widget`
---@return cop.any_node
function cop.ui.focused_widget() end

---Whether the focus is drawn: it is not, from the use of a pointer until that of a key or a gamepad.
---
---Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
---
---In C: `cop_ui_focus_is_shown`
---@return boolean
function cop.ui.focus_is_shown() end

---These let code that polls pass over a press that has worked a widget.
---
---The kit stops the events that it takes, so the game's listeners do not hear them. Polling still sees them. These say whether the kit took the latest press, from then until the end of the frame in which it is released.
---
---In C: `cop_ui_took_key`
---@param key cop.key
---@return boolean
function cop.ui.took_key(key) end

---These let code that polls pass over a press that has worked a widget.
---
---The kit stops the events that it takes, so the game's listeners do not hear them. Polling still sees them. These say whether the kit took the latest press, from then until the end of the frame in which it is released.
---
---In C: `cop_ui_took_gamepad_button`
---@param index integer
---@param button cop.gamepad_button
---@return boolean
function cop.ui.took_gamepad_button(index, button) end

---For the left button, or a finger.
---
---The kit stops the events that it takes, so the game's listeners do not hear them. Polling still sees them. These say whether the kit took the latest press, from then until the end of the frame in which it is released.
---
---In C: `cop_ui_took_pointer`
---@return boolean
function cop.ui.took_pointer() end

---Sets the one function that hears of every widget, before the widget's own callback: the place for click sounds.
---
---In C: `cop_ui_set_feedback`
---@param fn fun(widget: cop.widget, feedback: cop.feedback)
---@return boolean
function cop.ui.set_feedback(fn) end

---@class copra.vec2
cop.vec2 = {}

---These work on x and y each by itself.
---
---In C: `cop_vec2_add`
---@param a cop.vec2
---@param b cop.vec2
---@return cop.vec2
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): cop.vec2
function cop.vec2.add(a, b) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_subtract`
---@param a cop.vec2
---@param b cop.vec2
---@return cop.vec2
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): cop.vec2
function cop.vec2.subtract(a, b) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_scale`
---@param v cop.vec2
---@param factor number
---@return cop.vec2
---@overload fun(x: number, y: number, factor: number): cop.vec2
function cop.vec2.scale(v, factor) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_lerp`
---@param from cop.vec2
---@param to cop.vec2
---@param t number
---@return cop.vec2
---@overload fun(from_x: number, from_y: number, to_x: number, to_y: number, t: number): cop.vec2
function cop.vec2.lerp(from, to, t) end

---Clockwise, about (0, 0).
---
---In C: `cop_vec2_rotate`
---@param v cop.vec2
---@param degrees number
---@return cop.vec2
---@overload fun(x: number, y: number, degrees: number): cop.vec2
function cop.vec2.rotate(v, degrees) end

---`v` at length 1. The zero vector stays zero.
---
---In C: `cop_vec2_normalize`
---@param v cop.vec2
---@return cop.vec2
---@overload fun(x: number, y: number): cop.vec2
function cop.vec2.normalize(v) end

---The vector of length 1 that points along an angle: 0 is right and 90 is down.
---
---In C: `cop_vec2_from_angle`
---@param degrees number
---@return cop.vec2
function cop.vec2.from_angle(degrees) end

---The way back, from -180 to 180.
---
---In C: `cop_vec2_angle`
---@param v cop.vec2
---@return number
---@overload fun(x: number, y: number): number
function cop.vec2.angle(v) end

---Above zero if the two point less than 90 degrees apart.
---
---In C: `cop_vec2_dot`
---@param a cop.vec2
---@param b cop.vec2
---@return number
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): number
function cop.vec2.dot(a, b) end

---These measure along a straight line.
---
---In C: `cop_vec2_length`
---@param v cop.vec2
---@return number
---@overload fun(x: number, y: number): number
function cop.vec2.length(v) end

---These measure along a straight line.
---
---In C: `cop_vec2_distance`
---@param a cop.vec2
---@param b cop.vec2
---@return number
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): number
function cop.vec2.distance(a, b) end

---@class cop.vec2
local vec2 = {}

---These work on x and y each by itself.
---
---In C: `cop_vec2_add`
---@param b cop.vec2
---@return cop.vec2
---@overload fun(self: cop.vec2, x: number, y: number): cop.vec2
function vec2:add(b) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_subtract`
---@param b cop.vec2
---@return cop.vec2
---@overload fun(self: cop.vec2, x: number, y: number): cop.vec2
function vec2:subtract(b) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_scale`
---@param factor number
---@return cop.vec2
function vec2:scale(factor) end

---These work on x and y each by itself.
---
---In C: `cop_vec2_lerp`
---@param to cop.vec2
---@param t number
---@return cop.vec2
---@overload fun(self: cop.vec2, x: number, y: number, t: number): cop.vec2
function vec2:lerp(to, t) end

---Clockwise, about (0, 0).
---
---In C: `cop_vec2_rotate`
---@param degrees number
---@return cop.vec2
function vec2:rotate(degrees) end

---`v` at length 1. The zero vector stays zero.
---
---In C: `cop_vec2_normalize`
---@return cop.vec2
function vec2:normalize() end

---The way back, from -180 to 180.
---
---In C: `cop_vec2_angle`
---@return number
function vec2:angle() end

---Above zero if the two point less than 90 degrees apart.
---
---In C: `cop_vec2_dot`
---@param b cop.vec2
---@return number
---@overload fun(self: cop.vec2, x: number, y: number): number
function vec2:dot(b) end

---These measure along a straight line.
---
---In C: `cop_vec2_length`
---@return number
function vec2:length() end

---These measure along a straight line.
---
---In C: `cop_vec2_distance`
---@param b cop.vec2
---@return number
---@overload fun(self: cop.vec2, x: number, y: number): number
function vec2:distance(b) end

---@class copra.window
---Takes effect at once.
---
---In C: `cop_window_fit`, `cop_window_set_fit`
---@field fit cop.fit
---Over the whole display, at the display's own resolution. These tell how the window is now, and not what has been asked for.
---
---In C: `cop_window_is_fullscreen`, `cop_window_set_fullscreen`
---@field fullscreen boolean
---In points, from 1 to 16,384. It resizes an offscreen surface too. In points: the size in pixels over the density.
---
---In C: `cop_window_size`, `cop_window_set_size`
---@field size cop.vec2
---The folder for saved data stays as it is. At most its first 255 bytes.
---
---In C: `cop_window_title`, `cop_window_set_title`
---@field title string
---Whether presenting waits for the display. What was asked for, whatever the display does.
---
---In C: `cop_window_has_vsync`, `cop_window_set_vsync`
---@field vsync boolean
---As `cop.engine_def.max_frame_rate`.
---
---In C: `cop_window_max_frame_rate`, `cop_window_set_max_frame_rate`
---@field max_frame_rate number
cop.window = {}

---Takes effect at once.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_fit`
---@param fit cop.fit
function cop.window.set_fit(fit) end

---The size of what is drawn to, in pixels.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_pixel_size`
---@return cop.vec2
function cop.window.pixel_size() end

---Pixels a point: 2 on a typical HiDPI display.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_density`
---@return number
function cop.window.density() end

---Whether fingers are the main way of pointing, as on a phone or a tablet but not on a laptop that also has a mouse or a trackpad. Widgets then have a least size: see `cop.theme.touch_size`.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_is_touch_screen`
---@return boolean
function cop.window.is_touch_screen() end

---These tell how the window is now, and not what has been asked for.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_has_focus`
---@return boolean
function cop.window.has_focus() end

---These tell how the window is now, and not what has been asked for.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_is_fullscreen`
---@return boolean
function cop.window.is_fullscreen() end

---Over the whole display, at the display's own resolution.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_fullscreen`
---@param fullscreen boolean
function cop.window.set_fullscreen(fullscreen) end

---In points, from 1 to 16,384. It resizes an offscreen surface too.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_size`
---@param size cop.vec2
---@overload fun(x: number, y: number)
function cop.window.set_size(size) end

---The folder for saved data stays as it is.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_title`
---@param title string
function cop.window.set_title(title) end

---In a browser, sets one name in the query of the page's address, or with a nil `value` takes it out. A reload or a shared link then starts the game with the flag `--name=value`. Any text is safe, but one frame's changes must fit in about 1,000 bytes. Elsewhere it does nothing.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_query`
---@param name? string
---@param value? string
---@return boolean
function cop.window.set_query(name, value) end

---The same, and if that changes the address, the old one stays in the browser's history. Its Back and Forward buttons then start the game afresh, with the flags of the address that they lead to.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_push_query`
---@param name string
---@param value string
---@return boolean
function cop.window.push_query(name, value) end

---Whether presenting waits for the display.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_vsync`
---@param vsync boolean
function cop.window.set_vsync(vsync) end

---What was asked for, whatever the display does.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_has_vsync`
---@return boolean
function cop.window.has_vsync() end

---As `cop.engine_def.max_frame_rate`.
---
---A request takes effect after the frame, and a change of size comes back as a lifecycle event.
---
---In C: `cop_window_set_max_frame_rate`
---@param rate number
function cop.window.set_max_frame_rate(rate) end

return cop
