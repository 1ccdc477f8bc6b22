"""Chinese, simplified and traditional. Each character is a token, so no spaces are needed."""

_WEEK = ("周", "週", "星期", "礼拜", "禮拜")
_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "sunday")
_DAYS = zip(_NAMES, "一二三四五六日天", strict=True)

WORDS = """
x10: 十; x100: 百; x1000: 千; x10000: 万, 萬; x100000000: 亿, 億; and a half: 个半, 個半; nth: 第
word: 一下, 马上, 馬上, 号线, 號線, 万一, 萬一
word: 一点点, 一点儿, 一块儿, 一天到晚, 统一, 唯一, 之一, 五一, 双十一
today: 今天, 今日; tomorrow: 明天, 明日; overmorrow: 后天, 後天; in three days: 大后天, 大後天
yesterday: 昨天, 昨日, 昨晚; ereyesterday: 前天; tonight: 今晚, 今夜; this morning: 今早
tomorrow night: 明晚; tomorrow morning: 明早; next week: 下, 下个, 下個; last week: 上, 上个, 上個
this week: 这, 这个, 這, 這個, 本; after next: 下下, 下下个; next month: 下个月, 下月, 下個月
this month: 这个月, 本月, 這個月; last month: 上个月, 上月, 上個月; next year: 明年; this year: 今年
last year: 去年
month mark: 月; day mark: 号, 號, 日; oclock: 点, 點, 点钟, 點鐘, 点整, 时, 時; minute mark: 分
half: 半, 半个, 半個; quarter: 一刻; 45: 三刻
morning: 早上, 上午, 早晨, 凌晨; afternoon: 下午; evening: 晚上, 傍晚
night: 夜里, 夜裡, 半夜; noon: 中午; midnight: 午夜; breakfast: 早餐, 早饭; lunch: 午餐, 午饭
dinner: 晚餐, 晚饭; greeting: 早上好, 下午好, 晚上好, 中午好; to: 到, 至, ~; from: 从, 從; or: 或, 或者
hence: 后, 後, 以后, 之后, 以後, 之後; ago: 前, 以前, 之前; seconds: 秒, 秒钟; minutes: 分钟, 分鐘
hours: 小时, 个小时, 小時, 個小時, 个钟头; days: 天; nights: 晚, 夜, 个晚上, 個晚上
weeks: 周, 週, 星期, 个星期, 個星期, 个礼拜; months: 个月, 個月; years: 年; am: am
people: 位, 人, 个人, 個人, 名, 岁, 歲; stars: 星; pieces: 张, 張, 间, 間, 份, 杯, 瓶
items: 个, 個, 家, 件, 次, 辆, 台, 只, 条, 套, 部, 首, 种, 斤, 公里, 米, 楼, 层
CNY: 元, 块, 块钱, 塊, 塊錢, 人民币, ¥; USD: 美元, 美金; EUR: 欧元, 歐元; GBP: 英镑, 英鎊; JPY: 日元
HKD: 港币, 港元; dimes: 毛, 角
""" + "\n".join(f"{name}: {', '.join(week + day for week in _WEEK)}" for name, day in _DAYS)

YES = """是, 是的!, 是啊!, 对, 對, 对的!, 对啊!, 好, 好的!, 好啊!, 好吧!, 行, 可以, 没错!, 沒錯!, 没问题!,
当然, 當然, 嗯, 嗯嗯, 要, 需要, 确认, ok"""
NO = """不, 不是, 不是的!, 不对, 不對, 不要, 不用, 不用了!, 不要了!, 不了, 不行, 不需要, 没有, 沒有,
算了!, 当然不"""
NEITHER = ""


def numbers() -> dict[str, int]:
    return {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2, "兩": 2}


def ordinals() -> dict[str, int]:
    return {}
