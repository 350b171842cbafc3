// On a narrow screen the dock is fixed to the foot. The page keeps clear of it by reading its height from --dock.
const dock = document.querySelector(".dock");

function publishHeight() {
  const isAtTheFoot = getComputedStyle(dock).position === "fixed";
  const height = isAtTheFoot ? dock.offsetHeight : 0;
  // On the root, a custom property would restyle every element each time that it changed.
  document.body.style.setProperty("--dock", `${height}px`);
  document.documentElement.style.scrollPaddingBottom = `calc(${height}px + 4rem)`;
}

if (dock) new ResizeObserver(publishHeight).observe(dock);
