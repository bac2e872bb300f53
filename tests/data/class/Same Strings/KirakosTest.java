import org.junit.Test;

public class KirakosTest {}
