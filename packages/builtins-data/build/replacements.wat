;; Functions that take the place of the stock ones, or join them. Names are those of symbols.mjs.
;; They keep binaryen's layout, so that instrument.mjs finds their locals and loops.

 ;; The stock one prints, which would put every function that allocates into Asyncify.
 (func $memory_exhausted
  (call $host_memory_exhausted))

 ;; musl's lacks glibc's conversions and the names of zones.
 (func $strftime (param $result i32) (param $size i32) (param $format i32) (param $tm i32) (result i32)
  (call $host_strftime (local.get $result) (local.get $size) (local.get $format) (local.get $tm)))

 ;; glibc's merge sort. musl's smoothsort compares far more often, and orders NaN differently.
 (func $qsort (param $items i32) (param $count i32) (param $size i32) (param $compare i32)
  (local $spare i32)
  (local.set $spare (call $jv_mem_alloc (i32.mul (local.get $count) (local.get $size))))
  (call $merge_sort (local.get $items) (local.get $count) (local.get $size) (local.get $compare) (local.get $spare))
  (call $free (local.get $spare)))

 (func $merge_sort (param $items i32) (param $count i32) (param $size i32) (param $compare i32) (param $spare i32)
  (local $half i32)
  (local $left i32)
  (local $leftEnd i32)
  (local $right i32)
  (local $rightEnd i32)
  (local $least i32)
  (if (i32.lt_u (local.get $count) (i32.const 2)) (then (return)))
  (local.set $half (i32.shr_u (local.get $count) (i32.const 1)))
  (local.set $right (i32.add (local.get $items) (i32.mul (local.get $half) (local.get $size))))
  (local.set $rightEnd (i32.add (local.get $items) (i32.mul (local.get $count) (local.get $size))))
  (call $merge_sort (local.get $items) (local.get $half) (local.get $size) (local.get $compare) (local.get $spare))
  (call $merge_sort (local.get $right) (i32.sub (local.get $count) (local.get $half))
   (local.get $size) (local.get $compare) (local.get $spare))
  ;; The left half moves aside, and the merged items fill its place.
  (local.set $left (call $memcpy (local.get $spare) (local.get $items) (i32.mul (local.get $half) (local.get $size))))
  (local.set $leftEnd (i32.add (local.get $left) (i32.mul (local.get $half) (local.get $size))))
  (loop $merge
   (local.set $least (local.get $left))
   (if (i32.lt_u (local.get $right) (local.get $rightEnd))
    (then
     (if (i32.gt_s
       (call_indirect (param i32 i32) (result i32) (local.get $left) (local.get $right) (local.get $compare))
       (i32.const 0))
      (then (local.set $least (local.get $right))))))
   (drop (call $memcpy (local.get $items) (local.get $least) (local.get $size)))
   (local.set $items (i32.add (local.get $items) (local.get $size)))
   (if (i32.eq (local.get $least) (local.get $left))
    (then (local.set $left (i32.add (local.get $left) (local.get $size))))
    (else (local.set $right (i32.add (local.get $right) (local.get $size)))))
   (br_if $merge (i32.lt_u (local.get $left) (local.get $leftEnd)))))
