/* The texts in English, Chinese and Arabic. A language model wrote the translations, and no native speaker has checked
 * them. */
#include "texts.h"

#include <string.h>

#include "look.h"

static const char *const tags[LANGUAGES] = {"en", "zh-CN", "ar"};
static const char *const own_names[LANGUAGES] = {"English", "中文", "العربية"};

/* clang-format off */
static const char *const texts[LANGUAGES][TEXTS] = {
    [ENGLISH] = {
        [TEXT_NAME] = "Pearl Bay",
        [TEXT_PLAY] = "Play",
        [TEXT_OPTIONS] = "Options",
        [TEXT_QUIT] = "Quit",
        [TEXT_BACK] = "Back",
        [TEXT_LEVELS] = "Levels",
        [TEXT_MOVES] = "Moves",
        [TEXT_GOALS] = "Goals",
        [TEXT_SCORE] = "Score",
        [TEXT_BEST] = "Best",
        [TEXT_PAUSED] = "Paused",
        [TEXT_RESUME] = "Resume",
        [TEXT_RETRY] = "Try again",
        [TEXT_NEXT] = "Continue",
        [TEXT_WON] = "Well done!",
        [TEXT_LOST] = "Out of moves",
        [TEXT_LOVELY] = "Lovely!",
        [TEXT_SPLENDID] = "Splendid!",
        [TEXT_BONUS] = "Spare moves!",
        [TEXT_SHUFFLING] = "Time to shuffle",
        [TEXT_ENDING] = "You found the great pearl!",
        [TEXT_THANKS] = "The bay shines again. Thank you for playing.",
        [TEXT_NOT_SAVED] =
            "Your progress cannot be saved, and will be lost when you leave. Storage may be full or blocked.",
        [TEXT_LEVEL_1] = "The Shallows",
        [TEXT_LEVEL_2] = "Turtle Cove",
        [TEXT_LEVEL_3] = "The Sandbank",
        [TEXT_LEVEL_4] = "The Whirlpool",
        [TEXT_LEVEL_5] = "Coral Heart",
        [TEXT_LEVEL_6] = "The Deep",
        [TEXT_TIP_1] = "Swap two neighbours to line up three of a kind.",
        [TEXT_TIP_2] = "Four in a line make a current, which clears a row or a column.",
        [TEXT_TIP_3] = "Clear the pieces on the sand to sweep it away.",
        [TEXT_TIP_4] = "Two lines that meet make a bubble, which bursts.",
        [TEXT_TIP_5] = "Five in a line make a pearl. Swap it with anything.",
        [TEXT_TIP_6] = "Swap two special pieces to set both off.",
        [TEXT_LANGUAGE] = "Language",
        [TEXT_MUSIC] = "Music",
        [TEXT_EFFECTS] = "Sounds",
        [TEXT_FULLSCREEN] = "Full screen",
        [TEXT_KEYBOARD] = "Keyboard",
        [TEXT_GAMEPAD] = "Gamepad",
        [TEXT_PROMPT] = "Press one…",
        [TEXT_RESET] = "Reset controls",
        [TEXT_CONTROLS] = "Controls",
        [TEXT_SPACE] = "Space",
        [TEXT_LEFT] = "Left",
        [TEXT_RIGHT] = "Right",
        [TEXT_UP] = "Up",
        [TEXT_DOWN] = "Down",
        [TEXT_PICK] = "Pick up",
        [TEXT_HINT] = "Hint",
        [TEXT_PAUSE] = "Pause",
    },
    [CHINESE] = {
        [TEXT_NAME] = "珍珠湾",
        [TEXT_PLAY] = "开始游戏",
        [TEXT_OPTIONS] = "设置",
        [TEXT_QUIT] = "退出",
        [TEXT_BACK] = "返回",
        [TEXT_LEVELS] = "关卡",
        [TEXT_MOVES] = "步数",
        [TEXT_GOALS] = "目标",
        [TEXT_SCORE] = "得分",
        [TEXT_BEST] = "最高分",
        [TEXT_PAUSED] = "已暂停",
        [TEXT_RESUME] = "继续",
        [TEXT_RETRY] = "再试一次",
        [TEXT_NEXT] = "继续",
        [TEXT_WON] = "过关啦！",
        [TEXT_LOST] = "步数用完了",
        [TEXT_LOVELY] = "真棒！",
        [TEXT_SPLENDID] = "太精彩了！",
        [TEXT_BONUS] = "剩余步数奖励！",
        [TEXT_SHUFFLING] = "重新排列",
        [TEXT_ENDING] = "你找到了大珍珠！",
        [TEXT_THANKS] = "海湾重现光彩。感谢游玩！",
        [TEXT_NOT_SAVED] = "无法保存进度，退出后进度将丢失。存储空间可能已满或已被禁用。",
        [TEXT_LEVEL_1] = "浅滩",
        [TEXT_LEVEL_2] = "海龟湾",
        [TEXT_LEVEL_3] = "沙洲",
        [TEXT_LEVEL_4] = "漩涡",
        [TEXT_LEVEL_5] = "珊瑚之心",
        [TEXT_LEVEL_6] = "深海",
        [TEXT_TIP_1] = "交换相邻的两枚棋子，让三枚相同的连成一线。",
        [TEXT_TIP_2] = "四枚连成一线会生成海流，可消除整行或整列。",
        [TEXT_TIP_3] = "消除沙子上的棋子，就能清除沙子。",
        [TEXT_TIP_4] = "两条线相交会生成泡泡，可炸开周围的棋子。",
        [TEXT_TIP_5] = "五枚连成一线会生成珍珠，可与任意棋子交换。",
        [TEXT_TIP_6] = "交换两枚特殊棋子，可同时触发它们。",
        [TEXT_LANGUAGE] = "语言",
        [TEXT_MUSIC] = "音乐",
        [TEXT_EFFECTS] = "音效",
        [TEXT_FULLSCREEN] = "全屏",
        [TEXT_KEYBOARD] = "键盘",
        [TEXT_GAMEPAD] = "手柄",
        [TEXT_PROMPT] = "请按键…",
        [TEXT_RESET] = "重置按键",
        [TEXT_CONTROLS] = "按键设置",
        [TEXT_SPACE] = "空格",
        [TEXT_LEFT] = "向左",
        [TEXT_RIGHT] = "向右",
        [TEXT_UP] = "向上",
        [TEXT_DOWN] = "向下",
        [TEXT_PICK] = "选取",
        [TEXT_HINT] = "提示",
        [TEXT_PAUSE] = "暂停",
    },
    [ARABIC] = {
        [TEXT_NAME] = "خليج اللؤلؤ",
        [TEXT_PLAY] = "ابدأ اللعب",
        [TEXT_OPTIONS] = "الإعدادات",
        [TEXT_QUIT] = "خروج",
        [TEXT_BACK] = "رجوع",
        [TEXT_LEVELS] = "المراحل",
        [TEXT_MOVES] = "الحركات",
        [TEXT_GOALS] = "الأهداف",
        [TEXT_SCORE] = "النقاط",
        [TEXT_BEST] = "أفضل نتيجة",
        [TEXT_PAUSED] = "إيقاف مؤقت",
        [TEXT_RESUME] = "متابعة",
        [TEXT_RETRY] = "حاول مجددًا",
        [TEXT_NEXT] = "التالي",
        [TEXT_WON] = "أحسنت!",
        [TEXT_LOST] = "نفدت الحركات",
        [TEXT_LOVELY] = "جميل!",
        [TEXT_SPLENDID] = "رائع!",
        [TEXT_BONUS] = "مكافأة الحركات!",
        [TEXT_SHUFFLING] = "إعادة الخلط",
        [TEXT_ENDING] = "لقد وجدت اللؤلؤة الكبرى!",
        [TEXT_THANKS] = "عاد الخليج يتلألأ. شكرًا لك على اللعب.",
        [TEXT_NOT_SAVED] = "تعذّر حفظ تقدمك، وسيضيع عند الخروج. قد تكون مساحة التخزين ممتلئة أو محظورة.",
        [TEXT_LEVEL_1] = "المياه الضحلة",
        [TEXT_LEVEL_2] = "مرسى السلاحف",
        [TEXT_LEVEL_3] = "الضفة الرملية",
        [TEXT_LEVEL_4] = "الدوامة",
        [TEXT_LEVEL_5] = "قلب المرجان",
        [TEXT_LEVEL_6] = "الأعماق",
        [TEXT_TIP_1] = "بدّل قطعتين متجاورتين لتصطف ثلاث قطع متشابهة.",
        [TEXT_TIP_2] = "أربع قطع في خط تصنع تيارًا يزيل صفًا أو عمودًا.",
        [TEXT_TIP_3] = "أزل القطع التي فوق الرمل لتجرفه.",
        [TEXT_TIP_4] = "التقاء خطين يصنع فقاعة تنفجر فيما حولها.",
        [TEXT_TIP_5] = "خمس قطع في خط تصنع لؤلؤة. بدّلها بأي قطعة.",
        [TEXT_TIP_6] = "بدّل قطعتين خاصتين لتفعيلهما معًا.",
        [TEXT_LANGUAGE] = "اللغة",
        [TEXT_MUSIC] = "الموسيقى",
        [TEXT_EFFECTS] = "المؤثرات",
        [TEXT_FULLSCREEN] = "ملء الشاشة",
        [TEXT_KEYBOARD] = "لوحة المفاتيح",
        [TEXT_GAMEPAD] = "يد التحكم",
        [TEXT_PROMPT] = "اضغط زرًا…",
        [TEXT_RESET] = "استعادة الأزرار",
        [TEXT_CONTROLS] = "أزرار التحكم",
        [TEXT_SPACE] = "مسافة",
        [TEXT_LEFT] = "يسار",
        [TEXT_RIGHT] = "يمين",
        [TEXT_UP] = "أعلى",
        [TEXT_DOWN] = "أسفل",
        [TEXT_PICK] = "اختيار",
        [TEXT_HINT] = "تلميح",
        [TEXT_PAUSE] = "إيقاف مؤقت",
    },
};
/* clang-format on */

language language_of(cop_engine engine) {
    const char *saved = cop_storage_text(engine, "language", "");
    for (language each = ENGLISH; each < LANGUAGES; each++) {
        if (strcmp(saved, tags[each]) == 0) {
            return each;
        }
    }
    return ENGLISH;
}

void language_set(cop_engine engine, language chosen) {
    cop_theme theme = game_theme;
    theme.language = tags[chosen];
    theme.direction = chosen == ARABIC ? COP_TEXT_DIRECTION_RIGHT_TO_LEFT : COP_TEXT_DIRECTION_LEFT_TO_RIGHT;
    cop_ui_set_theme(engine, &theme);
    cop_storage_set_text(engine, "language", tags[chosen]);
    cop_window_set_title(engine, texts[chosen][TEXT_NAME]);
    cop_emit(engine, LANGUAGE_CHANGED, NULL);
}

static void choose(cop_node chooser, void *user) {
    (void)user;
    language_set(cop_node_engine(chooser), (language)cop_chooser_selected(chooser));
}

cop_node language_chooser_create(cop_node parent, const char *text) {
    return cop_chooser_create(parent, &(cop_chooser_def){.text = text,
                                                         .options = own_names,
                                                         .option_count = LANGUAGES,
                                                         .selected = (int32_t)language_of(cop_node_engine(parent)),
                                                         .on_change = choose,
                                                         .name = "language"});
}

const char *text_of(cop_engine engine, text_id id) {
    return texts[language_of(engine)][id];
}
