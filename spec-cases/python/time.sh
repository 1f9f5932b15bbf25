### milliseconds taken for seconds
python3 -c '
import datetime as d, time
for t in 1700000000000, 1e18, -1e10:
    for f in (lambda: d.datetime.fromtimestamp(t), lambda: d.datetime.fromtimestamp(t, d.UTC), lambda: time.gmtime(t)[:3]):
        try: print(f())
        except Exception as e: print(type(e).__name__, e)'
#> ValueError year must be in 1..9999, not 55840
#> ValueError year must be in 1..9999, not 55840
#> (55840, 11, 8)
#> OSError [Errno 75] Value too large for defined data type
#> OSError [Errno 75] Value too large for defined data type
#> OSError [Errno 75] Value too large for defined data type
#> 1653-02-10 06:13:20
#> 1653-02-10 06:13:20+00:00
#> (1653, 2, 10)

### strftime has glibc's flags
python3 -c '
import datetime as d, time
x = d.datetime(2024, 3, 5, 7, 8, 9, tzinfo=d.UTC)
for f in "%-d/%-m %e %l:%M %p", "%s", "%G-W%V-%u %j", "%c|%x|%X|%Z|%z", "%^b %P %k %_d", "%D %F %T %:z é": print(repr(x.strftime(f)))
print(d.date(800, 1, 2).strftime("%Y %F"), time.strftime("%Z %z", time.gmtime(0)), time.ctime(0))'
#> '5/3  5  7:08 AM'
#> '1709622489'
#> '2024-W10-2 065'
#> 'Tue Mar  5 07:08:09 2024|03/05/24|07:08:09|UTC|+0000'
#> 'MAR am  7  5'
#> '03/05/24 2024-03-05 07:08:09 +00:00 é'
#> 0800 0800-01-02 GMT +0000 Thu Jan  1 00:00:00 1970

### tzset changes the zone
python3 -c '
import os, time
os.environ["TZ"] = "Asia/Tokyo"; time.tzset(); print(time.strftime("%H %Z", time.localtime(0)))'
#> 09 JST

### local time, far away and from a tuple
TZ=America/New_York python3 -c '
import time, datetime as d
for t in 0, 1.72e9, 1e13, 1e16, -1e16:
    try: print(time.strftime("%F %T %Z %z", time.localtime(t)))
    except Exception as e: print(e)
print(time.strftime("%Z", time.gmtime(0)), d.datetime(2024, 7, 1).astimezone().tzname(), d.datetime(2024, 7, 1).strftime("%s"), time.tzname)
print(time.strftime("%a %j %Z", (2024, 1, 1, 0, 0, 0, 3, 100, 1)), time.strptime("2024 EST", "%Y %Z").tm_isdst, time.mktime((2024, 14, 1, 0, 0, 0, 0, 0, -1)))'
#> 1969-12-31 19:00:00 EST -0500
#> 2024-07-03 05:46:40 EDT -0400
#> 318857-05-20 13:46:40 EDT -0400
#> 316889355-01-25 12:46:40 EST -0500
#> -316885416-12-06 01:17:18 LMT -0456
#> GMT EDT 1719806400 ('EST', 'EDT')
#> Thu 100 EDT 0 1738386000.0
